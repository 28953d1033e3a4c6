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
    /// Returns the name to suggest for exported files, without a suffix.
    QString stem() const;
    bool isModified() const;
    /// Returns whether the experiment is new, unchanged and has never been run.
    bool isUntouched() const;
    /// Offers to save any changes and results. Returns false if the user would rather go on with
    /// the experiment.
    bool mayDiscard();

    /// Starts a new experiment on the open map.
    void startNew();
    void open(const QString& file);
    bool save();
    bool saveAs();
    bool exportRuns();
    QWidget* makeFileBanner();

    const QString& mapTitle() const { return m_mapTitle; }
    /// Returns whether the experiment uses the open document, edits included. That ends when
    /// another map is opened.
    bool followsOpenMap() const { return m_follows; }
    void useOpenMap();

Q_SIGNALS:
    /// Another experiment has taken this one's place.
    void replaced();
    /// The title, the map's title or the modified state has changed.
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
    /// This is set when the map is swapped, or when the user keeps the experiment over a changed
    /// file.
    bool m_differsFromFile = false;
    bool m_follows = false;
    QString m_mapTitle;
    QString m_mapFile; ///< Where the map was last known to be.
};

} // namespace roam::desktop
