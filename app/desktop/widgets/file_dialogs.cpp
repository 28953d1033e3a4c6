#include "app/desktop/widgets/file_dialogs.h"

#include "app/common/text.h"
#include "app/common/translation.h"
#include "app/desktop/widgets/message_boxes.h"
#include "app/desktop/widgets/overwriting.h"
#include "core/document/document_formats.h"
#include "core/io/files.h"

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

QString ifWritable(QWidget* parent, const QString& path, const FileFormat* format)
{
    return !path.isEmpty() && mayWrite(parent, path, format) ? path : QString();
}

std::string pngBytes(const QImage& image)
{
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data().toStdString();
}

/// Returns a path with one of `suffixes`. Each of `filters` adds the suffix of the same index.
QString askPathWithSuffix(QWidget* parent, const QString& title, const QString& suggestion,
                          const QStringList& suffixes, const QStringList& filters,
                          const FileFormat* format)
{
    const auto suffixIndexOf = [&](const QString& path) {
        return suffixes.indexOf(QFileInfo(path).suffix().toLower());
    };
    QFileDialog dialog(parent, title, QSettings().value(lastFolderKey).toString());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    const auto useFilter = [&](const QString& filter) {
        dialog.setDefaultSuffix(suffixes.value(filters.indexOf(filter), suffixes.front()));
    };
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, useFilter);
    dialog.selectNameFilter(filters.value(suffixIndexOf(suggestion), filters.front()));
    useFilter(dialog.selectedNameFilter());
    dialog.selectFile(suggestion);

    QString path = chosenPath(dialog);
    if (path.isEmpty() || suffixIndexOf(path) >= 0) {
        return ifWritable(parent, path, format);
    }
    // The dialog takes the end of "town v1.2" for a suffix.
    path += '.' + dialog.defaultSuffix();
    const bool agreed =
        !QFile::exists(path) ||
        ask(parent, title, QFileDialog::tr("%1 already exists.").arg(path),
            {{QFileDialog::tr("Cancel"), QMessageBox::RejectRole},
             {QFileDialog::tr("&Replace"), QMessageBox::AcceptRole}}) == QMessageBox::AcceptRole;
    return agreed ? ifWritable(parent, path, format) : QString();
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

QString askSavePath(QWidget* parent, const QString& title, const QString& suggestion,
                    const FileFormat* format)
{
    const QString suffix = QFileInfo(suggestion).suffix();
    QFileDialog dialog(parent, title, QSettings().value(lastFolderKey).toString(), "*." + suffix);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    dialog.selectFile(suggestion);
    return ifWritable(parent, chosenPath(dialog), format);
}

QString askDocumentPath(QWidget* parent, const QString& suggestion)
{
    return askPathWithSuffix(parent, QFileDialog::tr("Save as"), suggestion, {"roam", "roamdb"},
                             {QFileDialog::tr("Text, which merges in git (*.roam)"),
                              QFileDialog::tr("Database, for large worlds (*.roamdb)")},
                             &roamFormat());
}

QString askExportPath(QWidget* parent, const QString& stem, const Exporter& exporter)
{
    const QString title = QFileDialog::tr("Export");
    const QString suggestion = stem + '.' + toQString(exporter.filters.front().suffix);
    if (exporter.filters.size() == 1) {
        return askSavePath(parent, title, suggestion, exporter.format);
    }
    QStringList suffixes;
    QStringList labels;
    for (const Exporter::Filter& filter : exporter.filters) {
        suffixes << toQString(filter.suffix);
        labels << translated(filter.label);
    }
    if (exporter.format != nullptr) {
        std::ranges::transform(exporter.format->suffixes, std::back_inserter(suffixes), toQString);
    }
    return askPathWithSuffix(parent, title, suggestion, suffixes, labels, exporter.format);
}

bool exportBytes(QWidget* parent, const QString& suggestion, std::string_view bytes)
{
    const QString title = QFileDialog::tr("Export");
    const QString path = askSavePath(parent, title, suggestion);
    return !path.isEmpty() && report(parent, title, writeFile(path.toStdString(), bytes));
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
