#pragma once

#include "core/base/result.h"
#include "core/document/format_detection.h"

#include <QStringList>

class QImage;
class QWidget;

namespace roam::desktop {

/// These start in the folder that was last used, and return nothing if the user cancels.
QString askOpenPath(QWidget* parent, const QString& title, const QString& filter);
QStringList askOpenPaths(QWidget* parent, const QString& title, const QString& filter);
/// A name that is typed without a suffix gets that of `suggestion`. A path that mayWrite() refuses
/// counts as cancelled.
QString askSavePath(QWidget* parent, const QString& title, const QString& suggestion,
                    const FileFormat* format = nullptr);
/// Asks where to save a document. The result always ends in .roam or .roamdb.
QString askDocumentPath(QWidget* parent, const QString& suggestion);
/// Asks where to export, with the exporter's filters. `stem` is the name to suggest.
QString askExportPath(QWidget* parent, const QString& stem, const Exporter& exporter);

/// These ask where to save, write atomically, and report any failure. exportBytes() returns false
/// if nothing was written.
bool exportBytes(QWidget* parent, const QString& suggestion, std::string_view bytes);
void exportImage(QWidget* parent, const QString& suggestion, const QImage& image);

Status writePng(const QString& path, const QImage& image);

} // namespace roam::desktop
