#pragma once

#include "app/desktop/action_set.h"

namespace roam::editor {
class MapItem;
class Session;
} // namespace roam::editor

namespace roam::desktop {

/// The File menu.
class FileActions : public ActionSet {
    Q_OBJECT

public:
    using MapPicture = std::function<QImage()>;

    FileActions(QMenu& menu, editor::Session& session, QWidget& window, MapPicture mapPicture);

    const QList<QAction*>& examples() const { return m_examples; }

    /// Offers to save any changes; false if the user would rather go on with the document.
    bool mayDiscard();
    /// Opens a file in place of the document, if the user agrees.
    void open(const QString& file);
    /// Takes a dropped file: wind, a polar or a route goes into the race, and a map is opened.
    void take(const QString& file);

private:
    void addExports(QMenu& exports, MapPicture mapPicture);
    void createMap();
    void importIntoRace(const QString& file);
    bool save();
    bool saveAs();
    void exportEvents();
    void exportLayout();
    QString suggestedName(const QString& suffix) const;

    editor::Session& m_session;
    QWidget& m_window;
    QList<QAction*> m_examples;
};

} // namespace roam::desktop
