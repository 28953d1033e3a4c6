#pragma once

#include "app/editor/document/autosave.h"

namespace roam::editor {
class Document;
class Notices;
class Playback;
} // namespace roam::editor

namespace roam::desktop {

/// Opens, saves, reloads and recovers the document, asking the user wherever work could be lost.
class DocumentController : public QObject {
    Q_OBJECT

public:
    DocumentController(editor::Document& document, editor::Playback& playback,
                       editor::Notices& notices, QWidget& window);

    const editor::Autosave& autosave() const { return m_autosave; }

    /// Offers to save any changes; false if the user would rather go on with the document.
    bool mayDiscard();
    /// The same before the window closes, after which there is nothing to recover.
    bool mayClose();

    /// Shows progress if it is slow.
    Result<editor::LoadedFile> read(const QString& file, const MovedFiles& moved = {});
    /// Passes on what read() has given, or says under `title` why it failed. If a file that the
    /// document names is missing, it asks where that is now and reads again.
    std::optional<editor::LoadedFile> relinkMissingFiles(const QString& title, const QString& file,
                                                         Result<editor::LoadedFile> loaded);
    /// Opens a file in place of the document, if it proves good and the user agrees.
    void open(const QString& file);
    /// The same with what read() has given.
    void open(const QString& file, Result<editor::LoadedFile> loaded);

    /// For the document's file, and for the one that it was imported from.
    QWidget* makeFileBanner();
    QWidget* makeSourceBanner();

    bool save();
    bool saveAs();

    /// Offers what programs that have died left unsaved. False if there is nothing.
    bool offerRecovery();

Q_SIGNALS:
    /// The file to open is an experiment, and the document stays as it is.
    void experimentChosen(const QString& path);

private:
    /// Empty if the user gives up.
    QString askWhereItIs(const QString& title, const Error& missing);
    void reload(const QString& path);
    bool saveTo(const QString& path);
    bool recover(const std::shared_ptr<editor::RecoveryCopy>& copy);

    editor::Document& m_document;
    editor::Playback& m_playback;
    editor::Notices& m_notices;

    QWidget& m_window;
    editor::Autosave m_autosave;
};

} // namespace roam::desktop
