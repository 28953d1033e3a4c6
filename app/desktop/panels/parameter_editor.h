#pragma once

/// \file
/// The widget for each kind of Parameter.

#include "app/desktop/panels/swatch_buttons.h"
#include "core/sim/form.h"

namespace roam::desktop {

/// A callback that receives each value that the user enters.
using OnEntered = std::function<void(const Value&)>;

/// `window` is the parent of any dialog. `scene` has the tiles that a Tile parameter offers.
QWidget* makeParameterEditor(const Parameter& parameter, const OnEntered& onEntered,
                             QWidget* window, const SceneSource& scene = {});

/// Puts a value in such a widget, without that counting as an entry.
void showParameterValue(QWidget* widget, const Value& value);

/// Returns whether the widget of one parameter would do for the other.
bool haveSameEditor(const Parameter& a, const Parameter& b);

} // namespace roam::desktop
