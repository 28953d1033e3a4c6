#include "core/modules/city/formats/layout_clipboard.h"

#include "core/modules/city/formats/layout_text.h"
#include "core/modules/city/views/layout_brush.h"

namespace roam::city {
namespace {

class LayoutClipping final : public Clipping {
public:
    explicit LayoutClipping(Layout layout) : m_layout(std::move(layout)) {}

    std::string text() const override { return layoutText(m_layout).text; }

    Brush pasteBrush(std::optional<TileRect> movedFrom) const override
    {
        return layoutBrush(m_layout, movedFrom);
    }

private:
    Layout m_layout;
};

std::unique_ptr<Clipping> clippingOf(Layout layout)
{
    return std::make_unique<LayoutClipping>(std::move(layout));
}

class LayoutClipboard final : public Clipboard {
public:
    bool appliesTo(const Scene& scene) const override { return scene.hasModule(Design::module); }

    std::unique_ptr<Clipping> copy(const Scene& scene, TileRect area) const override
    {
        return clippingOf(copyLayout(scene, area));
    }

    Result<std::unique_ptr<Clipping>> parse(const Scene& scene,
                                            std::string_view text) const override
    {
        return parseLayoutText(text, scene).map(clippingOf);
    }

    Command cut(TileRect area) const override
    {
        return PasteLayout{.at = area.corner(), .movedFrom = area};
    }
};

} // namespace

const Clipboard& layoutClipboard()
{
    static const LayoutClipboard instance;
    return instance;
}

} // namespace roam::city
