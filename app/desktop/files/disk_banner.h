#pragma once

#include <QFrame>

namespace roam::editor {
class WatchedFile;
}

namespace roam::desktop {

/// A strip that shows while another program has changed or removed an open file. It asks what to
/// do, but lets the user go on working.
class DiskBanner : public QFrame {
    Q_OBJECT

public:
    struct Responses {
        std::function<void()> reload;
        std::function<void()> keep;
        /// If this is empty, the banner is not shown for a removed file.
        std::function<void()> saveAgain;
    };

    /// Its buttons are named "NAME.reload", "NAME.save" and "NAME.keep".
    DiskBanner(const QString& name, const editor::WatchedFile& file, const Responses& responses);
};

} // namespace roam::desktop
