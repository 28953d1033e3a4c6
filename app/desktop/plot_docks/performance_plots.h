#pragma once

/// \file
/// Plots of this computer's own work in real time, each with the control that bears on it. None of
/// it is part of a run.

#include <QList>

namespace roam::editor {
class BlockPrefetcher;
class Navigator;
class Playback;
class ViewState;
} // namespace roam::editor

namespace roam::desktop {

class PlotPanel;

/// Makes the plots of tick rate, tick time and the editor's block cache.
QList<PlotPanel*> performancePlots(const editor::ViewState& viewState, editor::Playback& playback,
                                   editor::Navigator& navigator,
                                   editor::BlockPrefetcher& prefetcher);

} // namespace roam::desktop
