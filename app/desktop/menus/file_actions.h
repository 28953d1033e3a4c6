#pragma once

#include "app/desktop/widgets/action_set.h"
#include "core/engine/scenario.h"

namespace roam::editor {
class Session;
} // namespace roam::editor

namespace roam::desktop {

class DocumentController;

/// The File menu.
class FileActions : public ActionSet {
    Q_OBJECT

public:
    using MapGrabber = std::function<QImage()>;

    FileActions(QMenu& menu, editor::Session& session, DocumentController& controller,
                QWidget& window, MapGrabber grabMap);

    const QList<QAction*>& examples() const { return m_examples; }

    /// Takes a dropped file: wind, a polar or a route goes into the race, and a map is opened.
    void take(const QString& file);

private:
    using RaceWriter = std::string (*)(const Scenario&, Tick end);

    void addExports(QMenu& exports, MapGrabber grabMap);
    void createMap();
    void importIntoRace(const QString& file);
    void exportEvents();
    void exportTiledMap();
    void exportLayout();
    void exportMap(const Scenario& scenario, const std::function<QString()>& askPath);
    bool holdsUnseenEdits(const QString& path, const Scene& scene);
    void exportRace(const QString& suffix, RaceWriter write);
    QString suggestedName(const QString& suffix) const;

    editor::Session& m_session;
    DocumentController& m_controller;
    QWidget& m_window;
    QList<QAction*> m_examples;
};

} // namespace roam::desktop
