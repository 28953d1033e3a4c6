#pragma once

#include "core/sim/scene.h"

#include <QStatusBar>

#include <optional>

class QLabel;

namespace roam::editor {
class Playback;
class TimeCursor;
} // namespace roam::editor

namespace roam::desktop {

/// The place under the pointer, and the hash of the state at the cursor.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    StatusBar(const editor::TimeCursor& cursor, const editor::Playback& playback);

    /// Describes a place on the map, or shows nothing if `where` is empty.
    void showPlace(std::optional<Point> where);

private:
    void showHash();

    const editor::TimeCursor& m_cursor;
    const editor::Playback& m_playback;
    QLabel* m_place;
    QLabel* m_hash;
};

} // namespace roam::desktop
