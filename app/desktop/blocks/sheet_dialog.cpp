#include "app/desktop/blocks/sheet_dialog.h"

#include "app/desktop/widgets/file_dialogs.h"
#include "app/desktop/widgets/message_boxes.h"
#include "app/desktop/widgets/progress.h"
#include "app/desktop/widgets/widgets.h"
#include "app/editor/tools/block_files.h"
#include "app/render/sheet/sheet_page.h"
#include "core/io/files.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace roam::desktop {

bool copySheet(QWidget* parent, const Sheet& sheet, Sheet::View view, const QString& title)
{
    const Result<QImage> image =
        withProgress<QImage>(parent, SheetDialog::tr("Drawing the sheet…"),
                             [&] { return render::sheetImage(sheet, view, title); });
    return report(parent, SheetDialog::tr("Picture sheet"), image.map([](const QImage& drawn) {
        QGuiApplication::clipboard()->setImage(drawn);
    }));
}

SheetDialog::SheetDialog(Sheet sheet, const QString& title, QWidget* parent)
    : QDialog(parent),
      m_sheet(std::move(sheet)),
      m_title(new QLineEdit(title)),
      m_view(new QComboBox),
      m_preview(plainLabel()),
      m_size(plainLabel(QPalette::PlaceholderText))
{
    setObjectName("sheet");
    setWindowTitle(tr("Picture sheet"));
    m_title->setObjectName("sheet.title");
    m_view->setObjectName("sheet.view");
    m_view->addItems({tr("From the top"), tr("Isometric")}); // In the order of Sheet::View.
    m_preview->setObjectName("sheet.preview");
    m_preview->setAccessibleName(tr("Preview"));
    m_preview->setAlignment(Qt::AlignCenter);
    m_preview->setFixedSize(QSize(780, 540).boundedTo(parent->size() - QSize(40, 130)));
    m_preview->setText(tr("Drawing the sheet…"));

    m_size->setAlignment(Qt::AlignVCenter);

    auto* choices = new QHBoxLayout;
    const auto addField = [choices](const QString& text, QWidget* field, int stretch) {
        auto* label = new QLabel(text);
        label->setBuddy(field);
        choices->addWidget(label);
        choices->addWidget(field, stretch);
    };
    addField(tr("&Title:"), m_title, 1);
    addField(tr("&View:"), m_view, 0);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* copy = buttons->addButton(tr("C&opy"), QDialogButtonBox::ActionRole);
    QPushButton* saveAs =
        buttons->addButton(tr("&Save as PNG or SVG…"), QDialogButtonBox::AcceptRole);
    copy->setObjectName("sheet.copy");
    saveAs->setObjectName("sheet.save");
    auto* foot = new QHBoxLayout;
    foot->addWidget(m_size, 1);
    foot->addWidget(buttons);

    auto* column = new QVBoxLayout(this);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->addLayout(choices);
    column->addWidget(m_preview);
    column->addLayout(foot);
    saveAs->setDefault(true);

    connect(m_title, &QLineEdit::textChanged, this, &SheetDialog::updatePreview);
    connect(m_view, &QComboBox::currentIndexChanged, this, &SheetDialog::updatePreview);
    connect(buttons, &QDialogButtonBox::accepted, this, &SheetDialog::save);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(copy, &QPushButton::clicked, this, [this] {
        if (copySheet(this, m_sheet, view(), m_title->text())) {
            accept();
        }
    });
    updatePreview();
}

Sheet::View SheetDialog::view() const
{
    return static_cast<Sheet::View>(m_view->currentIndex());
}

void SheetDialog::updatePreview()
{
    m_previewer.start([this, shown = view(), title = m_title->text(), room = m_preview->size(),
                       ratio = devicePixelRatioF()](const editor::LatestJobWorker::Task& task) {
        const QImage whole = render::sheetImage(m_sheet, shown, title);
        QImage fitted = whole.scaled(room.boundedTo(whole.size()) * ratio, Qt::KeepAspectRatio,
                                     Qt::SmoothTransformation);
        fitted.setDevicePixelRatio(ratio);
        task.deliver([this, fitted, size = whole.size()] {
            m_preview->setPixmap(QPixmap::fromImage(fitted));
            m_size->setText(tr("%1 × %2 pixels").arg(size.width()).arg(size.height()));
        });
    });
}

void SheetDialog::save()
{
    const Exporter formats{
        .filters = {{"png", msg("PNG picture (*.png)")}, {"svg", msg("SVG drawing (*.svg)")}}};
    const QString path = askExportPath(this, editor::fileStemFor(m_title->text()), formats);
    if (path.isEmpty()) {
        return;
    }
    const auto write = [this, file = path.toStdString(), shown = view(), title = m_title->text()] {
        return render::encodeSheet(m_sheet, shown, title, suffixOf(file))
            .and_then([&](const std::string& bytes) { return writeFile(file, bytes); });
    };
    if (report(this, windowTitle(), waitWithProgress(this, tr("Drawing the sheet…"), write))) {
        m_savedPath = path;
        accept();
    }
}

} // namespace roam::desktop
