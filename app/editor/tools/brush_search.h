#pragma once

#include "core/sim/brush.h"

#include <QString>

namespace roam::editor {

/// The brushes in which every typed word begins a word, whether or not it is typed in the plural.
/// One that has exactly that name comes first, and then those with the words in their names. If
/// there are none, any part of a name or a tip will do.
std::vector<const Brush*> matchingBrushes(const std::vector<Brush>& brushes, const QString& filter);

} // namespace roam::editor
