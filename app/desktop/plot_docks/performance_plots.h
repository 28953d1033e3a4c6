#pragma once

/// \file
/// Plots of this computer's own work in real time, each with the control that bears on it. None of
/// it is part of a run.

#include <QList>

namespace roam::editor {
class Session;
}

namespace roam::desktop {

class PlotPanel;

/// Tick rate, tick time and the real cache.
QList<PlotPanel*> computerPlots(editor::Session& session);

} // namespace roam::desktop
