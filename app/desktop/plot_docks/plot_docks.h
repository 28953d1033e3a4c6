#pragma once

#include "app/desktop/plot_docks/plot_row.h"
#include "app/desktop/widgets/panel.h"
#include "app/desktop/widgets/workspace.h"
#include "app/editor/time/snapshot.h"

class QMainWindow;
class QMenu;

namespace roam::editor {
class Advisor;
class BlockPrefetcher;
class Document;
class Navigator;
class Notices;
class TimeCursor;
class TimeZoom;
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
        editor::TimeZoom& timeZoom;
    };

    PlotDocks(const Parts& parts, QMainWindow& window, QMenu& menu);

    /// Opens a dock whenever the advisor's result has a plot.
    void showPlotsOf(const editor::Advisor& advisor);

    /// Returns whether the document now has other modules or plots than those that are here.
    bool isOutdated() const;
    /// Makes the plots of the document's modules, all closed.
    void rebuild();
    QStringList moduleNames() const;

    /// Goes back to the usual plots in their usual places. In Design there are none.
    void arrange(Workspace workspace);
    void applyDefaultSizes() { m_row.applyDefaultSizes(); }
    /// Says whether plots open by themselves, for the selection or to show a warning. Turning this
    /// off closes those that are open for the selection.
    void setAutomatic(bool automatic);

private:
    struct ModulePlot {
        const Module* module;
        PlotSource source;
        QDockWidget* dock;
        bool warns = false;
        bool isOpenForSelection = false;
        bool isDismissed = false; ///< The user has closed it, so no selection opens it again.
    };

    void checkWarnings();
    void followSelection();
    void onProbesChanged();
    void addModule(const Module& module);
    void addToMenu(QDockWidget* dock);
    Plot build(const Module& module, const std::string& id, const editor::RunState& run,
               bool pinned) const;

    const editor::Document& m_document;
    editor::TimeCursor& m_cursor;
    const editor::ViewState& m_viewState;
    editor::Playback& m_playback;
    editor::Navigator& m_navigator;
    editor::BlockPrefetcher& m_prefetcher;
    editor::Notices& m_notices;
    editor::TimeZoom& m_timeZoom;
    QMainWindow& m_window;
    QMenu& m_menu;
    PlotRow m_row;
    std::vector<const Module*> m_modules;
    std::vector<std::string> m_plotIds; ///< A module's plots can depend on its design.
    bool m_generated = false;           ///< A generated map opens with different plots.
    bool m_isAutomatic = false;
    const EntityKind* m_selectedKind = nullptr;
    QList<QDockWidget*> m_listedDocks; ///< Those of the modules, and those of this computer.
    std::vector<ModulePlot> m_modulePlots;
    std::map<std::string, QDockWidget*> m_probeDocks;
    QDockWidget* m_adviceDock = nullptr;
    bool m_hasAdvice = false;
};

} // namespace roam::desktop
