#include "app/desktop/files/document_controller.h"

#include "app/common/text.h"
#include "app/common/translation.h"
#include "app/desktop/files/block_dialog.h"
#include "app/desktop/files/disk_banner.h"
#include "app/desktop/files/part_dialog.h"
#include "app/desktop/files/recent_files.h"
#include "app/desktop/widgets/file_dialogs.h"
#include "app/desktop/widgets/message_boxes.h"
#include "app/desktop/widgets/overwriting.h"
#include "app/desktop/widgets/progress.h"
#include "app/editor/document/document.h"
#include "app/editor/support/notices.h"
#include "app/editor/time/playback.h"
#include "core/document/file_parts.h"
#include "core/experiments/experiment_file.h"

#include <QAbstractSpinBox>
#include <QLineEdit>

namespace roam::desktop {
namespace {

using editor::Document;
using editor::LoadedFile;
using editor::RecoveryCopy;

/// A field gives its text to the document only when it loses the focus.
void finishTyping(const QWidget& window)
{
    QWidget* field = window.focusWidget();
    if (qobject_cast<QLineEdit*>(field) != nullptr ||
        qobject_cast<QAbstractSpinBox*>(field) != nullptr) {
        field->clearFocus();
        field->setFocus();
    }
}

bool isSameGround(const Scene& a, const Scene& b)
{
    return a.frame.kind == b.frame.kind && a.world.bounds() == b.world.bounds();
}

bool namesMissingFile(const Registry& registry, const QString& document, const Error& error)
{
    const std::string path = document.toStdString();
    return isDocument(likelyFormatOf(registry, path)) && !error.missingFile.empty() &&
           error.missingFile != path;
}

/// A file's text, which is to be previewed before it becomes a map.
struct BlockFile {
    const Clipboard* clipboard = nullptr;
    Scene blank;
    TextPages pages;
};

std::optional<BlockFile> blockToPreview(const Registry& registry, const std::string& path,
                                        const SignAnswers& answers)
{
    for (const Clipboard* clipboard : registry.all<Clipboard>()) {
        Result<TextPages> pages = clipboard->pagesOf(registry, path);
        Result<Scene> blank =
            pages.and_then([&](const TextPages&) { return clipboard->blankScene(registry); });
        const Result<TextReading> reading = blank.and_then([&](const Scene& scene) {
            return clipboard->read(scene, pages->pages[pages->likeliest].text, answers);
        });
        if (reading && (reading->needsReview || pages->pages.size() > 1)) {
            return BlockFile{clipboard, std::move(*blank), std::move(*pages)};
        }
    }
    return std::nullopt;
}

} // namespace

DocumentController::DocumentController(editor::Document& document, editor::Playback& playback,
                                       editor::Notices& notices, QWidget& window)
    : m_document(document),
      m_playback(playback),
      m_notices(notices),
      m_window(window),
      m_autosave(m_document)
{
    connect(&m_autosave, &editor::Autosave::failed, this, [this](const QString& reason) {
        m_notices.post(tr("Save often: there is no recovery copy of your changes. %1").arg(reason));
    });
}

bool DocumentController::mayDiscard()
{
    finishTyping(m_window);
    m_document.file().check();
    if (!m_document.isModified()) {
        return true;
    }
    QMessageBox box(QMessageBox::Question, tr("Unsaved changes"),
                    tr("Save the changes to %1?").arg(m_document.title()),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &m_window);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::Save);
    const int answer = box.exec();
    return answer == QMessageBox::Save ? save() : answer == QMessageBox::Discard;
}

bool DocumentController::mayClose()
{
    const bool agreed = mayDiscard();
    if (agreed) {
        m_autosave.discard();
    }
    return agreed;
}

Result<LoadedFile> DocumentController::read(const QString& file, const MovedFiles& moved)
{
    return withProgress<LoadedFile>(
        &m_window, tr("Opening %1…").arg(QFileInfo(file).fileName()),
        [&] { return LoadedFile::read(m_document.registry(), file, moved); });
}

std::optional<LoadedFile> DocumentController::relinkMissingFiles(const QString& title,
                                                                 const QString& file,
                                                                 Result<LoadedFile> loaded)
{
    MovedFiles moved;
    while (!loaded && namesMissingFile(m_document.registry(), file, loaded.error())) {
        const QString found = askWhereItIs(title, loaded.error());
        if (found.isEmpty()) {
            return std::nullopt;
        }
        moved[loaded.error().missingFile] = found.toStdString();
        loaded = read(file, moved);
    }
    if (!loaded) {
        report(&m_window, title, fail(loaded.error()));
        return std::nullopt;
    }
    return std::move(*loaded);
}

QString DocumentController::askWhereItIs(const QString& title, const Error& missing)
{
    const QFileInfo old(toQString(missing.missingFile));
    const QString name = old.fileName();
    const QMessageBox::ButtonRole answer = ask(
        &m_window, title,
        tr("This map needs %1, which is not where it was.\n\n%2").arg(name, translated(missing)),
        {{tr("&Find the file…"), QMessageBox::AcceptRole}, {tr("Cancel"), QMessageBox::RejectRole}},
        QMessageBox::Warning);
    return answer == QMessageBox::AcceptRole
               ? askOpenPath(&m_window, tr("Find %1").arg(name), "*." + old.suffix())
               : QString();
}

QString DocumentController::withChosenPart(const QString& file)
{
    const std::string path = file.toStdString();
    const std::vector<Message> parts = partsOf(m_document.registry(), path);
    if (parts.size() < 2) {
        return file;
    }
    const std::optional<std::size_t> number =
        PartDialog(QFileInfo(file).fileName(), parts, &m_window).ask();
    return number ? toQString(PartName{path, number}.text()) : QString();
}

void DocumentController::open(const QString& file)
{
    if (isExperimentFile(m_document.registry(), file.toStdString())) {
        Q_EMIT experimentChosen(file);
    } else if (const QString map = withChosenPart(file); !map.isEmpty() && !openWithPreview(map)) {
        open(map, read(map));
    }
}

void DocumentController::open(const QString& file, Result<LoadedFile> loaded)
{
    std::optional<LoadedFile> map = relinkMissingFiles(tr("Cannot open"), file, std::move(loaded));
    if (!map || !mayDiscard()) {
        return;
    }
    // The user may just have saved to this very file.
    if (!map->file.path.isEmpty() && map->file != editor::FileStamp::of(file)) {
        map = relinkMissingFiles(tr("Cannot open"), file, read(file));
    }
    if (!map) {
        return;
    }
    const QStringList warnings = map->warnings;
    m_document.replaceWith(std::move(*map));
    if (!m_document.example().isEmpty()) {
        m_playback.setDirection(editor::Playback::Direction::Forwards);
    } else {
        noteRecentFile(file);
    }
    showWarnings(&m_window, tr("Opened with warnings"), warnings);
}

bool DocumentController::openWithPreview(const QString& file)
{
    const QFileInfo info(file);
    if (!info.isFile()) {
        return false; // An example, or a pipe, which can be read only once.
    }
    const editor::FileStamp stamp = editor::FileStamp::of(file);
    std::optional<BlockFile> block =
        withProgress<std::optional<BlockFile>>(
            &m_window, tr("Opening %1…").arg(info.fileName()),
            [&, answers = rememberedAnswers()] {
                return blockToPreview(m_document.registry(), file.toStdString(), answers);
            })
            .value_or(std::nullopt);
    if (!block) {
        return false;
    }
    if (const std::optional<TextReading> reading =
            BlockDialog(*block->clipboard, block->blank, std::move(block->pages),
                        tr("Open %1").arg(info.fileName()), tr("&Open"), &m_window)
                .ask()) {
        LoadedFile loaded{
            .scenario = {reading->newMap(reading->isLoneBlock ? TextReading::Room::Ample
                                                              : TextReading::Room::AsWritten)},
            .source = stamp};
        loaded.scenario.scene.name = info.completeBaseName().toStdString();
        open(file, std::move(loaded));
    }
    return true;
}

bool DocumentController::pasteBlock(const QString& text)
{
    const Clipboard& clipboard = *m_document.registry().all<Clipboard>().front();
    const Result<Scene> blank = clipboard.blankScene(m_document.registry());
    if (!blank) {
        return report(&m_window, tr("Paste a block"), fail(blank.error()));
    }
    const std::optional<TextReading> reading =
        BlockDialog(clipboard, *blank, {{{{}, text.toStdString()}}}, tr("Paste a block"),
                    tr("&Open as a new map"), &m_window)
            .ask();
    if (!reading || !mayDiscard()) {
        return false;
    }
    m_document.replace({reading->newMap(TextReading::Room::Ample)});
    m_document.undoStack().resetClean(); // No file holds the block yet.
    return true;
}

QWidget* DocumentController::makeFileBanner()
{
    return new DiskBanner("disk", m_document.file(),
                          {.reload = [this] { reload(QString(m_document.path())); },
                           .keep = [this] { m_document.keep(); },
                           .saveAgain = [this] { save(); }});
}

QWidget* DocumentController::makeSourceBanner()
{
    editor::WatchedFile& source = m_document.source();
    return new DiskBanner(
        "source", source,
        {.reload = [this, &source] { reload(QString(source.path())); },
         .keep = [&source] { source.watch(editor::FileStamp::of(source.path())); }});
}

void DocumentController::reload(const QString& path)
{
    const QString map = withChosenPart(path);
    if (map.isEmpty() || openWithPreview(map)) {
        return;
    }
    Result<LoadedFile> loaded = read(map);
    if (loaded && isSameGround(loaded->scenario.scene, m_document.revision().scene())) {
        m_document.reload(*loaded);
        showWarnings(&m_window, tr("Opened with warnings"), loaded->warnings);
    } else {
        open(map, std::move(loaded));
    }
}

bool DocumentController::save()
{
    finishTyping(m_window);
    if (m_document.path().isEmpty()) {
        return saveAs();
    }
    if (m_document.file().check() == editor::WatchedFile::State::Changed) {
        if (const Overwriting answer = askToOverwrite(&m_window, m_document.path());
            answer != Overwriting::Agreed) {
            return answer == Overwriting::Elsewhere && saveAs();
        }
    }
    return saveTo(m_document.path());
}

bool DocumentController::saveAs()
{
    finishTyping(m_window);
    const QString path = askDocumentPath(
        &m_window, m_document.path().isEmpty() ? m_document.stem() + ".roam" : m_document.path());
    return !path.isEmpty() && saveTo(path);
}

bool DocumentController::saveTo(const QString& path)
{
    const Result<QStringList> warnings = m_document.saveAs(path, [&](const auto& work) {
        return waitWithProgress(&m_window, tr("Saving %1…").arg(QFileInfo(path).fileName()), work);
    });
    if (!warnings) {
        return ask(&m_window, tr("Cannot save"),
                   tr("%1\n\nYour changes are still in the window, and nothing on the disk has "
                      "been touched.")
                       .arg(translated(warnings.error())),
                   {{tr("Save &elsewhere…"), QMessageBox::AcceptRole},
                    {tr("Cancel"), QMessageBox::RejectRole}},
                   QMessageBox::Warning) == QMessageBox::AcceptRole &&
               saveAs();
    }
    noteRecentFile(path);
    showWarnings(&m_window, tr("Saved with warnings"), *warnings);
    return true;
}

bool DocumentController::offerRecovery()
{
    std::vector<std::shared_ptr<RecoveryCopy>> copies = RecoveryCopy::abandoned();
    const auto ofOpenFile = std::ranges::find_if(copies, [this](const auto& copy) {
        return !m_document.path().isEmpty() && copy->note().file.path == m_document.path();
    });
    if (ofOpenFile != copies.end()) {
        std::rotate(copies.begin(), ofOpenFile, ofOpenFile + 1);
    }
    for (const std::shared_ptr<RecoveryCopy>& copy : copies) {
        const auto [title, file] = copy->note();
        const QMessageBox::ButtonRole answer =
            ask(&m_window, tr("Recover unsaved work"),
                tr("Roamscope stopped with unsaved changes to %1. The last was on %2.\n\n"
                   "Recovering opens them, and changes no file until you save.")
                    .arg(file.path.isEmpty() ? title : file.path,
                         QLocale(QLocale().language())
                             .toString(copy->time(), tr("d MMMM yyyy 'at' HH:mm"))),
                {{tr("&Recover"), QMessageBox::AcceptRole},
                 {tr("&Discard"), QMessageBox::DestructiveRole},
                 {tr("&Later"), QMessageBox::RejectRole}});
        if (answer == QMessageBox::DestructiveRole) {
            copy->discard();
        } else if (answer == QMessageBox::AcceptRole && recover(copy)) {
            break;
        }
    }
    return !copies.empty();
}

bool DocumentController::recover(const std::shared_ptr<RecoveryCopy>& copy)
{
    m_playback.pause();
    Result<LoadedFile> loaded =
        withProgress<LoadedFile>(&m_window, tr("Recovering %1…").arg(copy->note().title), [&] {
            return LoadedFile::read(m_document.registry(), copy->mapPath());
        });
    std::optional<LoadedFile> map =
        relinkMissingFiles(tr("Cannot recover"), copy->mapPath(), std::move(loaded));
    if (!map || !mayDiscard()) {
        return false;
    }
    m_autosave.recover(copy, std::move(map->scenario));
    m_notices.post(tr("Recovered. Save to keep these changes."));
    showWarnings(&m_window, tr("Opened with warnings"), map->warnings);
    return true;
}

} // namespace roam::desktop
