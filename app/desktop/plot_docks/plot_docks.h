#pragma once

#include "app/desktop/widgets/panel.h"
#include "app/editor/time/snapshot.h"

class QMainWindow;
class QMenu;

namespace roam::editor {
class BlockPrefetcher;
class Document;
class Navigator;
class Notices;
class TimeCursor;
} // namespace roam::editor

namespace roam::desktop {

/// Keeps a dock for each plot that applies to the document, and for each plotted field.
class PlotDocks : public QObject {
    Q_OBJECT

public:
    struct Parts {
        const editor::Document& document;
        editor::TimeCursor& cursor;
        const editor::ViewState& viewState;
        editor::Playback& playback;
        editor::Navigator& navigator;
        editor::BlockPrefetcher& prefetcher;
        editor::Notices& notices;
    };

    PlotDocks(const Parts& parts, QMainWindow& window, QMenu& menu);

    /// Gives the plots equal widths, and their share of the window's height.
    void shareWidth();
    /// Goes back to the modules' usual plots, in their usual places.
    void rebuild();
    QStringList moduleNames() const;

Q_SIGNALS:
    void modulesAboutToChange();
    void modulesChanged();

private:
    /// A plot that can give a warning, and whether it is giving one now.
    struct WarningPlot {
        const Module* module;
        PlotSource source;
        QDockWidget* dock;
        bool warns = false;
    };

    void checkWarnings();
    void onModulesChanged();
    void onProbesChanged();
    void addModule(const Module& module);
    /// Lists a dock in the menu.
    void addToMenu(QDockWidget* dock, bool open);
    Plot build(const Module& module, const std::string& id, const editor::RunState& run,
               bool pinned) const;
    /// Gives a dock a place in the row of plots if there is room, and else a tab.
    void place(QDockWidget* dock);
    QList<QDockWidget*> visiblePlotDocks() const;

    const editor::Document& m_document;
    editor::TimeCursor& m_cursor;
    const editor::ViewState& m_viewState;
    editor::Playback& m_playback;
    editor::Navigator& m_navigator;
    editor::BlockPrefetcher& m_prefetcher;
    editor::Notices& m_notices;
    QMainWindow& m_window;
    QMenu& m_menu;
    std::vector<const Module*> m_modules;
    bool m_generated = false; ///< A generated map opens with different plots.
    QList<QDockWidget*> m_moduleDocks;
    std::vector<WarningPlot> m_warningPlots;
    std::map<std::string, QDockWidget*> m_probeDocks;
};

} // namespace roam::desktop
