#pragma once

#include <QStatusBar>

namespace roam::editor {
class Session;
}

namespace roam::desktop {

/// The place under the pointer, and the hash of the state at the cursor.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusBar(editor::Session& session);
};

} // namespace roam::desktop
