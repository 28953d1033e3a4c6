#include "app/editor/tools/area_tool.h"

#include "app/editor/time/time_cursor.h"

namespace roam::editor {

void markArea(DrawList& list, const Box& area)
{
    list.shapes({.fill = colours::skyBlue.withAlpha(0.25), .stroke = colours::ink}).box(area);
    list.shapes({.stroke = colours::white, .dashed = true}).box(area);
}

AreaTool::AreaTool(const TimeCursor& cursor, QString prompt)
    : m_cursor(cursor), m_prompt(std::move(prompt))
{
}

void AreaTool::hover(const Pointer& /*pointer*/)
{
    setPreview({.lines = {m_prompt}});
}

void AreaTool::press(const Pointer& pointer)
{
    m_start = pointer.at;
    AreaTool::drag(pointer);
}

void AreaTool::drag(const Pointer& pointer)
{
    if (!m_start) {
        return;
    }
    Preview shown;
    Box area = areaTo(pointer.at);
    if (!m_cursor.snapshot().scene().isChart()) {
        const TileRect tiles = TileRect::covering(area);
        shown.lines << QStringLiteral("%1 × %2").arg(tiles.width).arg(tiles.height);
        area = tiles.box();
    }
    markArea(shown.marks, area);
    setPreview(std::move(shown));
}

void AreaTool::release(const Pointer& pointer)
{
    if (m_start) {
        const Box area = areaTo(pointer.at);
        AreaTool::cancel();
        Q_EMIT drawn(area);
    }
}

bool AreaTool::cancel()
{
    setPreview({});
    return std::exchange(m_start, std::nullopt).has_value();
}

Box AreaTool::areaTo(Point end) const
{
    const Scene& scene = m_cursor.snapshot().scene();
    std::array corners{*m_start, end};
    if (!scene.isChart()) {
        for (Point& corner : corners) {
            const Tile tile = Tile::containing(corner);
            corner = Tile{std::clamp(tile.x, 0, scene.world.width - 1),
                          std::clamp(tile.y, 0, scene.world.height - 1)}
                         .centre();
        }
    }
    return Box::around(corners);
}

} // namespace roam::editor
