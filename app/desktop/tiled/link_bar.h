#pragma once

#include "app/desktop/tiled/link_follower.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace roam::desktop {

/// Shows the file that the document follows, and lets the user end the link or make one.
class LinkBar : public QWidget {
    Q_OBJECT

public:
    LinkBar(editor::Document& document, editor::Notices& notices);

private:
    void showLink();
    void askForFile();

    const editor::Document& m_document;
    LinkFollower m_follower;
    QLabel* m_label;
    QToolButton* m_unlink;
};

} // namespace roam::desktop
