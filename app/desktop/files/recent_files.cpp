#include "app/desktop/files/recent_files.h"

#include "app/desktop/widgets/widgets.h"

#include <QFileInfo>
#include <QSettings>

namespace roam::desktop {
namespace {

constexpr auto recentFilesKey = "recentFiles";
constexpr int maxRecentFiles = 10;
constexpr int widestRecentFolderPx = 360;

} // namespace

void noteRecentFile(const QString& path)
{
    QSettings settings;
    QStringList paths = settings.value(recentFilesKey).toStringList();
    paths.prepend(QFileInfo(path).absoluteFilePath());
    paths.removeDuplicates();
    settings.setValue(recentFilesKey, paths.mid(0, maxRecentFiles));
}

RecentFilesMenu::RecentFilesMenu(QWidget* parent) : QMenu(tr("Open &recent"), parent)
{
    connect(this, &QMenu::aboutToShow, this, &RecentFilesMenu::fill);
}

void RecentFilesMenu::fill()
{
    clear();
    for (const QString& path : QSettings().value(recentFilesKey).toStringList()) {
        const QFileInfo file(path);
        const QString folder =
            fontMetrics().elidedText(file.path(), Qt::ElideMiddle, widestRecentFolderPx);
        addAction(withoutMnemonic(tr("%1 – %2").arg(file.fileName(), folder)), this,
                  [this, path] { Q_EMIT chosen(path); });
    }
    if (isEmpty()) {
        addAction(tr("No recent files"))->setEnabled(false);
    } else {
        addSeparator();
        addAction(tr("&Clear this list"), this, [] { QSettings().remove(recentFilesKey); });
    }
}

} // namespace roam::desktop
