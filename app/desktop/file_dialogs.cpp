#include "app/desktop/file_dialogs.h"

#include "app/desktop/questions.h"
#include "core/formats/files.h"

#include <QBuffer>
#include <QFileDialog>
#include <QMessageBox>
#include <QSettings>

namespace roam::desktop {
namespace {

constexpr auto lastFolderKey = "lastFolder";

QString chosenPath(QFileDialog& dialog)
{
    if (dialog.exec() != QDialog::Accepted) {
        return {};
    }
    const QString path = dialog.selectedFiles().constFirst();
    QSettings().setValue(lastFolderKey, QFileInfo(path).absolutePath());
    return path;
}

QStringList askExisting(QWidget* parent, const QString& title, const QString& filter,
                        QFileDialog::FileMode mode)
{
    QFileDialog dialog(parent, title, QSettings().value(lastFolderKey).toString(),
                       filter + ";;" + QFileDialog::tr("All files (*)"));
    dialog.setFileMode(mode);
    return chosenPath(dialog).isEmpty() ? QStringList() : dialog.selectedFiles();
}

std::string pngBytes(const QImage& image)
{
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data().toStdString();
}

/// Gives a path with one of `suffixes`. Each of `filters` adds the suffix of the same index.
QString askPathOfKind(QWidget* parent, const QString& title, const QString& suggestion,
                      const QStringList& suffixes, const QStringList& filters)
{
    const auto kindOf = [&](const QString& path) {
        return suffixes.indexOf(QFileInfo(path).suffix().toLower());
    };
    QFileDialog dialog(parent, title, QSettings().value(lastFolderKey).toString());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    const auto useFilter = [&](const QString& filter) {
        dialog.setDefaultSuffix(suffixes.value(filters.indexOf(filter), suffixes.front()));
    };
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, useFilter);
    dialog.selectNameFilter(filters.value(kindOf(suggestion), filters.front()));
    useFilter(dialog.selectedNameFilter());
    dialog.selectFile(suggestion);

    QString path = chosenPath(dialog);
    if (path.isEmpty() || kindOf(path) >= 0) {
        return path;
    }
    // The dialog takes the end of "town v1.2" for a suffix.
    path += '.' + dialog.defaultSuffix();
    const bool agreed =
        !QFile::exists(path) ||
        ask(parent, title, QFileDialog::tr("%1 already exists.").arg(path),
            {{QFileDialog::tr("Cancel"), QMessageBox::RejectRole},
             {QFileDialog::tr("&Replace"), QMessageBox::AcceptRole}}) == QMessageBox::AcceptRole;
    return agreed ? path : QString();
}

} // namespace

QString askOpenPath(QWidget* parent, const QString& title, const QString& filter)
{
    return askExisting(parent, title, filter, QFileDialog::ExistingFile).value(0);
}

QStringList askOpenPaths(QWidget* parent, const QString& title, const QString& filter)
{
    return askExisting(parent, title, filter, QFileDialog::ExistingFiles);
}

QString askSavePath(QWidget* parent, const QString& title, const QString& suggestion)
{
    const QString suffix = QFileInfo(suggestion).suffix();
    QFileDialog dialog(parent, title, QSettings().value(lastFolderKey).toString(), "*." + suffix);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    dialog.selectFile(suggestion);
    return chosenPath(dialog);
}

QString askDocumentPath(QWidget* parent, const QString& suggestion)
{
    return askPathOfKind(parent, QFileDialog::tr("Save as"), suggestion, {"roam", "roamdb"},
                         {QFileDialog::tr("Text, which merges in git (*.roam)"),
                          QFileDialog::tr("Database, for large worlds (*.roamdb)")});
}

QString askTiledMapPath(QWidget* parent, const QString& suggestion)
{
    return askPathOfKind(parent, QFileDialog::tr("Export"), suggestion, {"tmx", "tmj", "json"},
                         {QFileDialog::tr("Tiled map in XML (*.tmx)"),
                          QFileDialog::tr("Tiled map in JSON (*.tmj *.json)")});
}

void exportBytes(QWidget* parent, const QString& suggestion, std::string_view bytes)
{
    const QString title = QFileDialog::tr("Export");
    if (const QString path = askSavePath(parent, title, suggestion); !path.isEmpty()) {
        report(parent, title, writeFile(path.toStdString(), bytes));
    }
}

void exportImage(QWidget* parent, const QString& suggestion, const QImage& image)
{
    exportBytes(parent, suggestion, pngBytes(image));
}

Status writePng(const QString& path, const QImage& image)
{
    return writeFile(path.toStdString(), pngBytes(image));
}

} // namespace roam::desktop
