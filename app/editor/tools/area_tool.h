#pragma once

#include "app/editor/tools/tool.h"

namespace roam::editor {

class TimeCursor;

/// Drags out a rectangle: whole tiles of the map or, on a chart, any box.
class AreaTool : public Tool {
    Q_OBJECT

public:
    AreaTool(const TimeCursor& cursor, QString prompt);

    void hover(const Pointer& pointer) override;
    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool cancel() override;

Q_SIGNALS:
    /// On a tile map, the corners of `area` are the centres of its corner tiles.
    void drawn(const roam::Box& area);

private:
    Box areaTo(Point end) const;

    const TimeCursor& m_cursor;
    QString m_prompt;
    std::optional<Point> m_start;
};

/// Draws an area as selected.
void markArea(DrawList& list, const Box& area);

} // namespace roam::editor
