#include "app/editor/tools/region_tool.h"

#include "app/editor/time/edit_dispatcher.h"
#include "app/editor/time/selection.h"
#include "core/engine/map_edits.h"
#include "core/sim/clipboard.h"

namespace roam::editor {
namespace {

Tile middleOf(const TileRect& area)
{
    return area.corner() - cornerFor({}, area.width, area.height);
}

} // namespace

RegionTool::RegionTool(const TimeCursor& cursor, EditDispatcher& editDispatcher,
                       const Analyses& analyses, Selection& selection)
    : AreaTool(cursor, tr("Drag to select")),
      m_editDispatcher(editDispatcher),
      m_mover(editDispatcher, analyses, selection)
{
    connect(this, &AreaTool::drawn, this,
            [this](const Box& area) { setRegion(TileRect::covering(area)); });
    connect(this, &RegionTool::regionChanged, &selection,
            [this, &selection] { selection.setArea(m_region); });
    connect(&m_mover, &Tool::previewChanged, this, [this] {
        if (m_grabbed) {
            setPreview(m_mover.preview());
        }
    });
    connect(&m_mover, &BrushTool::applied, this, [this] {
        const Tile corner = m_region->corner() + m_carriedBy;
        setRegion(TileRect{corner.x, corner.y, m_region->width, m_region->height});
    });
}

void RegionTool::setRegion(std::optional<TileRect> region)
{
    m_region = region ? std::optional(region->intersected(scene().world.bounds())) : std::nullopt;
    showRegion();
    Q_EMIT regionChanged();
}

void RegionTool::transform(int quarterTurns, bool flipX, bool flipY)
{
    if (!m_region || Clipboard::of(scene()) == nullptr) {
        return;
    }
    const Tile middle = middleOf(*m_region);
    const auto [width, height] = quarterTurns % 2 == 0
                                     ? std::pair(m_region->width, m_region->height)
                                     : std::pair(m_region->height, m_region->width);
    const Tile corner = cornerFor(middle, width, height);
    const Proposal turned =
        moveBrush().propose(scene(), {{middle.centre()}, quarterTurns, flipX, flipY});
    if (turned.command && m_editDispatcher.apply(*turned.command, m_editDispatcher.modeFor())) {
        setRegion(TileRect{corner.x, corner.y, width, height});
    }
}

void RegionTool::erase()
{
    if (!m_region) {
        return;
    }
    const Box area = m_region->box().grown(-tileInset);
    if (const auto command = proposeErase(scene(), std::span(&area, 1)).command) {
        m_editDispatcher.apply(*command, m_editDispatcher.modeFor());
    }
}

void RegionTool::hover(const Pointer& pointer)
{
    m_overRegion = m_region && m_region->contains(Tile::containing(pointer.at)) &&
                   Clipboard::of(scene()) != nullptr;
    if (m_region) {
        showRegion(m_overRegion ? QStringList(tr("Drag to move")) : QStringList());
    } else {
        AreaTool::hover(pointer);
    }
}

void RegionTool::press(const Pointer& pointer)
{
    hover(pointer);
    if (!m_overRegion) {
        setRegion(std::nullopt);
        AreaTool::press(pointer);
        return;
    }
    m_grabbed = Tile::containing(pointer.at);
    m_carriedBy = {};
    m_mover.setBrush(moveBrush());
    m_mover.press(carried(pointer));
}

void RegionTool::drag(const Pointer& pointer)
{
    if (m_grabbed) {
        m_carriedBy = Tile::containing(pointer.at) - *m_grabbed;
        m_mover.drag(carried(pointer));
    } else {
        AreaTool::drag(pointer);
    }
}

void RegionTool::release(const Pointer& pointer)
{
    if (!std::exchange(m_grabbed, std::nullopt)) {
        AreaTool::release(pointer);
        return;
    }
    if (m_carriedBy != Tile()) {
        m_mover.release(carried(pointer));
    }
    leave();
}

bool RegionTool::cancel()
{
    if (std::exchange(m_grabbed, std::nullopt)) {
        leave();
        return true;
    }
    if (AreaTool::cancel()) {
        return true;
    }
    const bool hadRegion = m_region.has_value();
    setRegion(std::nullopt);
    return hadRegion;
}

void RegionTool::leave()
{
    m_mover.leave();
    showRegion();
}

Qt::CursorShape RegionTool::cursorShape() const
{
    return m_overRegion ? Qt::SizeAllCursor : Qt::CrossCursor;
}

const Scene& RegionTool::scene() const
{
    return m_editDispatcher.scene(m_editDispatcher.modeFor());
}

Brush RegionTool::moveBrush() const
{
    return Clipboard::of(scene())->copy(scene(), *m_region)->pasteBrush(m_region);
}

void RegionTool::showRegion(const QStringList& lines)
{
    Preview shown{.lines = lines};
    if (m_region) {
        markArea(shown.marks, m_region->box());
    }
    setPreview(std::move(shown));
}

Pointer RegionTool::carried(Pointer pointer) const
{
    pointer.at = (middleOf(*m_region) + m_carriedBy).centre();
    return pointer;
}

} // namespace roam::editor
