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

    /// Offers to save any changes. Returns false if the user would rather go on with the document.
    bool mayDiscard();
    /// Asks as mayDiscard() does before the window closes, and then removes the recovery copy.
    bool mayClose();

    /// Reads a file, and shows a progress dialog if that is slow.
    Result<editor::LoadedFile> read(const QString& file, const MovedFiles& moved = {});
    /// Passes on what read() has given, or says under `title` why it failed. If a file that the
    /// document names is missing, it asks where that is now and reads again.
    std::optional<editor::LoadedFile> relinkMissingFiles(const QString& title, const QString& file,
                                                         Result<editor::LoadedFile> loaded);
    /// Asks which map of a file that holds several, and returns the name by which read() takes it,
    /// or nothing if the user cancels. Any other file's name is returned as it is.
    QString withChosenPart(const QString& file);
    /// Opens a file in place of the document, if it proves good and the user agrees.
    void open(const QString& file);
    /// Opens a file that read() has already read.
    void open(const QString& file, Result<editor::LoadedFile> loaded);

    /// Opens a block that needs a preview first. Returns false, having done nothing, for any other
    /// file.
    bool openWithPreview(const QString& file);
    /// Previews a text, and makes a new map with that block in the middle. Returns whether it did.
    bool pasteBlock(const QString& text);

    /// These make the banners for the document's file and for the file that it was imported from.
    QWidget* makeFileBanner();
    QWidget* makeSourceBanner();

    bool save();
    bool saveAs();

    /// Offers to recover the work that crashed runs left unsaved. Returns false if there is none.
    bool offerRecovery();

Q_SIGNALS:
    /// The file to open is an experiment, and the document stays as it is.
    void experimentChosen(const QString& path);

private:
    /// Asks for a missing file's new path, which is empty if the user cancels.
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
