#pragma once

#include "app/editor/tools/area_tool.h"
#include "app/editor/tools/brush_tool.h"

namespace roam::editor {

/// Selects a rectangle of tiles. A drag from inside it moves what it holds.
class RegionTool : public AreaTool {
    Q_OBJECT

public:
    RegionTool(const TimeCursor& cursor, EditDispatcher& editDispatcher, const Analyses& analyses,
               Selection& selection);

    const std::optional<TileRect>& region() const { return m_region; }
    void setRegion(std::optional<TileRect> region);

    /// Flips and turns what the region holds, where it lies.
    void transform(int quarterTurns, bool flipX, bool flipY);
    /// Removes all that is built in the region.
    void erase();

    void hover(const Pointer& pointer) override;
    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool cancel() override;
    void leave() override;
    Qt::CursorShape cursorShape() const override;

Q_SIGNALS:
    void regionChanged();

private:
    const Scene& scene() const;
    /// Moves what the region holds. The scene must have a clipboard.
    Brush moveBrush() const;
    void showRegion(const QStringList& lines = {});
    /// Returns the pointer as m_mover needs it, which is at the middle of the dragged region.
    Pointer carried(Pointer pointer) const;

    EditDispatcher& m_editDispatcher;
    BrushTool m_mover;
    std::optional<TileRect> m_region;
    bool m_overRegion = false;
    std::optional<Tile> m_grabbed;
    Tile m_carriedBy;
};

} // namespace roam::editor
