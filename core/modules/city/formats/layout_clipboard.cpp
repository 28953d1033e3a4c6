#include "core/modules/city/formats/layout_clipboard.h"

#include "core/document/format_detection.h"
#include "core/modules/city/formats/city_formats.h"
#include "core/modules/city/formats/layout_directives.h"
#include "core/modules/city/formats/layout_files.h"
#include "core/modules/city/formats/layout_sketch.h"
#include "core/modules/city/formats/layout_text.h"
#include "core/modules/city/formats/layout_words.h"
#include "core/modules/city/views/layout_brush.h"

namespace roam::city {
namespace {

class LayoutClipping final : public Clipping {
public:
    explicit LayoutClipping(Layout layout) : m_layout(std::move(layout)) {}

    std::string text() const override
    {
        const TileRect used = m_layout.isEmpty() ? TileRect::of({}) : usedAreaOf(m_layout);
        return layoutText(cropped(m_layout, used)).text;
    }

    Brush pasteBrush(std::optional<TileRect> movedFrom) const override
    {
        return layoutBrush(m_layout, movedFrom);
    }

    std::vector<Message> pasteNotes(const Scene& scene) const override
    {
        const TypeMerge merge = TypeMerge::of(m_layout, *scene.design<Design>().catalogue);
        std::vector<Message> notes;
        std::vector<Message> added;
        std::ranges::transform(merge.added, std::back_inserter(added), &BuildingType::title);
        if (!added.empty()) {
            notes.push_back(
                plural("pasting adds %n type(s) to the map: %1", added.size(), join(added)));
        }
        for (const auto& [name, newName] : merge.renamed) {
            notes.push_back(msg(R"("%1" is another type on this map, so the pasted one is "%2")",
                                name, newName));
        }
        return notes;
    }

private:
    Layout m_layout;
};

TextReading textReadingOf(const Scene& scene, LayoutReading&& read)
{
    const auto reading = std::make_shared<const LayoutReading>(std::move(read));
    constexpr int widestBlockTiles = 48;
    const Layout& layout = reading->layout;
    return {.clipping = std::make_shared<LayoutClipping>(layout),
            .newMap = [scene,
                       reading](TextReading::Room room) { return cityFrom(scene, *reading, room); },
            .needsReview = reading->needsReview,
            .isEmpty = layout.isEmpty(),
            .isLoneBlock =
                !reading->place && std::max(layout.width, layout.height) <= widestBlockTiles,
            .summary = plural("%1 × %2 tiles, %n building(s)", layout.buildings.size(),
                              layout.width, layout.height),
            .notes = reading->notes,
            .signs = reading->signs,
            .sketch = sketchOf(*reading)};
}

class LayoutClipboard final : public Clipboard {
public:
    bool appliesTo(const Scene& scene) const override { return scene.hasModule(Design::module); }

    std::unique_ptr<Clipping> copy(const Scene& scene, TileRect area) const override
    {
        return std::make_unique<LayoutClipping>(copyLayout(scene, area));
    }

    Command cut(TileRect area) const override
    {
        return PasteLayout{.at = area.corner(), .movedFrom = area};
    }

    Result<TextReading> read(const Scene& scene, std::string_view text,
                             const SignAnswers& answers) const override
    {
        return readLayout(text, *scene.design<Design>().catalogue, answers)
            .map([&](LayoutReading&& reading) { return textReadingOf(scene, std::move(reading)); });
    }

    std::vector<SignChoice> signChoices(const Scene& scene) const override
    {
        const Catalogue& catalogue = *scene.design<Design>().catalogue;
        const ExactSigns signs(catalogue, catalogue);
        return LayoutWords(signs).choices();
    }

    Result<Scene> blankScene(const Registry& registry) const override
    {
        return blankCityScene(registry);
    }

    Result<TextPages> pagesOf(const Registry& registry, const std::string& path) const override
    {
        const FileFormat* likely = likelyFormatOf(registry, path);
        if (likely == &workbookFormat()) {
            return workbookPagesOf(registry, path);
        }
        // Text with an unknown sign has no format, but a polar in a .csv has.
        const FileFormat* format =
            likely == &layoutFormat() || likely == nullptr ? formatOf(registry, path) : likely;
        if ((format != nullptr ? format : likely) != &layoutFormat()) {
            return fail(msg("this is %1, not a map", describeFile(registry, path)));
        }
        // The preview reads by the default rules, so a text that names others is opened without it.
        return textPagesOf(path).and_then([&](TextPages&& read) -> Result<TextPages> {
            if (const std::string rules =
                    LayoutDirectives::rulesIn(registry, read.pages.front().text);
                rules != defaultRules) {
                return fail(msg("this is a layout for the rules \"%1\"", rules));
            }
            return std::move(read);
        });
    }
};

} // namespace

const Clipboard& layoutClipboard()
{
    static const LayoutClipboard instance;
    return instance;
}

} // namespace roam::city
