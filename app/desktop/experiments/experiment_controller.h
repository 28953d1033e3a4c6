#pragma once

#include "app/editor/document/watched_file.h"
#include "core/engine/revision.h"
#include "core/experiments/experiment.h"

#include <QObject>

namespace roam::editor {
class Document;
class ExperimentRunner;
} // namespace roam::editor

namespace roam::desktop {

class DocumentController;

/// Starts, opens and saves an experiment, and gives it its map, asking the user wherever work could
/// be lost.
class ExperimentController : public QObject {
    Q_OBJECT

public:
    ExperimentController(editor::ExperimentRunner& runner, const editor::Document& document,
                         DocumentController& documentController, QWidget& window);

    QString title() const;
    /// A name for files that are made from it, without a suffix.
    QString stem() const;
    bool isModified() const;
    /// Whether it is in no file, and the user has done nothing with it.
    bool isUntouched() const;
    /// Offers to save any changes and results; false if the user would rather go on with the
    /// experiment.
    bool mayDiscard();

    /// On the open map.
    void startAfresh();
    void open(const QString& file);
    bool save();
    bool saveAs();
    bool exportRuns();
    QWidget* makeFileBanner();

    const QString& mapTitle() const { return m_mapTitle; }
    /// Until another map is opened, the experiment's is the document, with each edit.
    bool followsOpenMap() const { return m_follows; }
    void useOpenMap();

Q_SIGNALS:
    /// Another experiment has taken this one's place.
    void replaced();
    /// Its title, its map's, or whether it is modified.
    void changed();

private:
    bool mayDiscardChanges();
    bool mayDiscardResults();
    void replace(const Experiment& experiment, const editor::FileStamp& file);
    const QString& path() const { return m_file.path(); }
    void onDocumentChanged();
    bool saveTo(const QString& file);
    std::optional<std::string> fileOfMap();
    std::optional<std::string> saveMap();

    editor::ExperimentRunner& m_runner;
    const editor::Document& m_document;
    DocumentController& m_documentController;
    QWidget& m_window;
    editor::WatchedFile m_file;
    Experiment m_saved;
    /// By its map, or because the user kept it when another program changed the file.
    bool m_differsFromFile = false;
    bool m_follows = false;
    QString m_mapTitle;
    QString m_mapFile; ///< Where the map was last known to be.
};

} // namespace roam::desktop
