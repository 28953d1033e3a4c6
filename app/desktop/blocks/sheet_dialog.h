#pragma once

#include "app/editor/support/latest_job_worker.h"
#include "core/sim/drawing/sheet.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;

namespace roam::desktop {

/// Draws a sheet and puts it on the clipboard. Reports any failure, and returns false after one.
bool copySheet(QWidget* parent, const Sheet& sheet, Sheet::View view, const QString& title);

/// Shows a picture sheet, and saves or copies it with the title and the view that the user chooses.
class SheetDialog : public QDialog {
    Q_OBJECT

public:
    SheetDialog(Sheet sheet, const QString& title, QWidget* parent);

    /// After the dialog has been accepted, the file that was written; empty if the sheet was
    /// copied.
    const QString& savedPath() const { return m_savedPath; }

private:
    Sheet::View view() const;
    void updatePreview();
    void save();

    Sheet m_sheet;
    QString m_savedPath;
    QLineEdit* m_title;
    QComboBox* m_view;
    QLabel* m_preview;
    QLabel* m_size;
    editor::LatestJobWorker m_previewer;
};

} // namespace roam::desktop
