#pragma once

#include <QMenu>

namespace roam::desktop {

/// Puts a file first among the recent ones, which all running windows share.
void noteRecentFile(const QString& path);

class RecentFilesMenu : public QMenu {
    Q_OBJECT

public:
    explicit RecentFilesMenu(QWidget* parent);

    /// Lists the files that are recent now. The menu does this whenever it opens.
    void fill();

Q_SIGNALS:
    void chosen(const QString& path);
};

} // namespace roam::desktop
