#pragma once

#include "app/desktop/widgets/workspace.h"

#include <QHash>
#include <QObject>

#include <optional>

class QMainWindow;

namespace roam::editor {
class Document;
}

namespace roam::desktop {

class PlotDocks;
class SideDocks;

/// Switches between Design and Debug, and remembers the docks of each. Each set of modules has its
/// own plots, and so layouts of its own.
class Workspaces : public QObject {
    Q_OBJECT

public:
    Workspaces(const editor::Document& document, QMainWindow& window, SideDocks& sideDocks,
               PlotDocks& plots);

    Workspace current() const { return m_current; }
    void show(Workspace workspace);
    /// Shows a workspace, and makes it the one in which the user's own files open.
    void choose(Workspace workspace);

    bool arePanelsHidden() const { return m_beforeHiding.has_value(); }
    void setPanelsHidden(bool hidden);

    /// Sizes the docks for the window, which must have been shown.
    void layOut();
    /// Goes back to the usual places, in both workspaces and for every set of modules.
    void reset();

    /// From now on, reads and writes the user's settings. Until then layouts last only as long as
    /// the window.
    void useSettings();
    /// Returns false if no size and place of the window have been saved.
    bool restoreGeometry();
    /// Call this before the window closes.
    void save();

Q_SIGNALS:
    /// The workspace has changed, or the panels have been hidden or shown.
    void changed();

private:
    Workspace workspaceForDocument() const;
    QString settingsKey() const;

    const editor::Document& m_document;
    QMainWindow& m_window;
    SideDocks& m_sideDocks;
    PlotDocks& m_plots;
    Workspace m_current = Workspace::Design;
    Workspace m_chosen = Workspace::Design;
    QHash<QString, QByteArray> m_layouts;
    std::optional<QByteArray> m_beforeHiding;
    bool m_usesSettings = false;
};

} // namespace roam::desktop
