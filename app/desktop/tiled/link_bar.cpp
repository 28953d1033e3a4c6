#include "app/desktop/tiled/link_bar.h"

#include "app/common/text.h"
#include "app/desktop/widgets/file_dialogs.h"
#include "app/desktop/widgets/message_boxes.h"
#include "app/desktop/widgets/progress.h"
#include "app/desktop/widgets/widgets.h"
#include "app/editor/document/document.h"
#include "core/modules/tiled/formats/following.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QLabel>
#include <QToolButton>

namespace roam::desktop {

LinkBar::LinkBar(editor::Document& document, editor::Notices& notices)
    : m_document(document),
      m_follower(document, notices),
      m_label(plainLabel()),
      m_unlink(
          iconButton("tiled.unlink", "x-lg", tr("End the link, and keep the map as it is now")))
{
    m_label->setObjectName("tiled.link");
    m_label->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_label->setWordWrap(false);
    m_label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QToolButton* relink = iconButton("tiled.relink", "folder2-open", tr("Follow another file…"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(2, 0, 0, 0);
    row->setSpacing(0);
    row->addWidget(m_label, 1);
    row->addWidget(relink);
    row->addWidget(m_unlink);

    connect(relink, &QToolButton::clicked, this, &LinkBar::askForFile);
    connect(m_unlink, &QToolButton::clicked, &m_follower, &LinkFollower::unlink);
    connect(&m_follower, &LinkFollower::changed, this, &LinkBar::showLink);
    showLink();
}

void LinkBar::showLink()
{
    const QString& file = m_follower.file();
    const QString name = QFileInfo(file).fileName();
    m_unlink->setEnabled(!file.isEmpty());
    if (file.isEmpty()) {
        m_label->setText(tr("Follows no file"));
    } else {
        m_label->setText(
            (m_follower.trouble().isEmpty() ? tr("Follows %1") : tr("Cannot read %1")).arg(name));
    }
    m_label->setToolTip(plainTip(m_follower.trouble().isEmpty() ? file : m_follower.trouble()));
}

void LinkBar::askForFile()
{
    const QString title = tr("Follow a file");
    const QString path =
        askOpenPath(window(), title,
                    tr("Tiled maps, worlds and LDtk projects (*.tmx *.tmj *.json *.world *.ldtk)"));
    if (path.isEmpty()) {
        return;
    }
    QStringList warnings;
    const Warn warn = editor::appendTo(warnings);
    const Status status =
        withProgress<tiled::SharedMap>(
            window(), tr("Opening %1…").arg(QFileInfo(path).fileName()),
            [&] { return tiled::readLinkedMap(m_document.registry(), path.toStdString(), warn); })
            .and_then(
                [&](const tiled::SharedMap& map) { return m_follower.link(path, map, warn); });
    if (report(window(), title, status)) {
        showWarnings(window(), tr("Opened with warnings"), warnings);
    }
}

} // namespace roam::desktop
