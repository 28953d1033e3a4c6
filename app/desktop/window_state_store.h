#pragma once

#include <QObject>

class QMainWindow;

namespace roam::desktop {

class PlotDocks;

/// Remembers the window's place and its docks from one run to the next. Each set of modules has its
/// own plots, and so a layout of its own.
class WindowStateStore : public QObject {
    Q_OBJECT

public:
    /// Construct this while the docks are in their standard places and there are no plots yet.
    WindowStateStore(QMainWindow& window, PlotDocks& plots);

    /// Returns false if no geometry has been saved.
    bool restoreGeometry();
    /// Restores the docks. Until this is called nothing is read or written.
    void resume();
    void save();
    /// Goes back to the standard places, for every set of modules.
    void reset();

private:
    QString setting() const;
    void restoreDocks();

    QMainWindow& m_window;
    PlotDocks& m_plots;
    QByteArray m_standard;
    bool m_resumed = false;
};

} // namespace roam::desktop
