#include "core/modules/city/formats/city_block_maker.h"

#include "core/engine/scenario.h"
#include "core/modules/city/model/commands.h"
#include "core/modules/city/model/rule_set.h"
#include "core/modules/city/views/brushes.h"
#include "core/modules/city/views/city_sheet.h"
#include "core/modules/city/views/layout_brush.h"
#include "core/sim/assets.h"

namespace roam::city {
namespace {

/// The grass round a block on its own map, so that it can be opened and changed.
constexpr int blockMarginTiles = 12;

/// The part of a layout that is not bare grass.
TileRect usedPartOf(const Layout& layout)
{
    TileRect used;
    for (const Patch<Land>& patch : layout.land) {
        used = used.united(patch.tiles);
    }
    for (const Patch<Paving>& patch : layout.roads) {
        used = used.united(patch.tiles);
    }
    for (const Building& building : layout.buildings) {
        used = used.united(layout.footprintOf(building).tiles);
    }
    return used;
}

/// The layout of `area` without the bare grass round it. Buildings that reach out of the area do
/// not widen it.
Layout trimmedLayout(const Scene& scene, const TileRect& area)
{
    return copyLayout(scene, shifted(usedPartOf(copyLayout(scene, area)), area.corner()));
}

/// The same catalogue without the own types that the layout has no use for.
Result<Catalogue> catalogueFor(const Layout& layout)
{
    std::vector<BuildingType> used;
    std::ranges::copy_if(
        layout.catalogue->ownTypes(), std::back_inserter(used), [&](const BuildingType& type) {
            return std::ranges::count(layout.buildings, type.name, &Building::type) > 0;
        });
    return layout.catalogue->withOwnTypes(used);
}

/// A small map that holds only `layout`, under the settings of the city in `source`.
Result<Scene> sceneWithOnly(const Layout& layout, const Scene& source)
{
    const auto& design = source.design<Design>();
    Scene scene(*source.registry);
    scene.assets = source.assets;
    scene.seed = source.seed;
    scene.world =
        *World::create(layout.width + 2 * blockMarginTiles, layout.height + 2 * blockMarginTiles);
    scene.setDesign(Design{.catalogue = layout.catalogue,
                           .settings = design.settings,
                           .walkerTunings = design.walkerTunings});
    if (const auto supply = ChangeSettings::of("supplied", true); supply.check(scene)) {
        supply.apply(scene);
    }
    const PasteLayout paste{{blockMarginTiles, blockMarginTiles}, layout};
    if (const CheckResult fits = paste.check(scene); !fits) {
        return fail(fits.reason);
    }
    paste.apply(scene);
    return scene;
}

class CityBlockMaker final : public BlockMaker {
public:
    std::string_view rulesOf(const Scene& scene) const override
    {
        return scene.hasModule(Design::module) ? scene.design<Design>().rules().name() : "";
    }

    std::vector<CityBlock> builtInBlocks(const Scene& scene) const override
    {
        // They are judged under the default settings, whatever those of `scene` are.
        Scene plain(*scene.registry);
        plain.assets = scene.assets;
        plain.world = *World::create(1, 1);
        const auto library = scene.assets->load<StampLibrary>(std::string(StampLibrary::builtIn));
        if (!library || !addModule(plain, Design::module) || rulesOf(plain) != rulesOf(scene)) {
            return {};
        }
        std::vector<CityBlock> blocks;
        for (const Stamp& stamp : (*library)->stamps) {
            if (Result<Scene> alone = sceneWithOnly(stamp.layout, plain)) {
                blocks.push_back({std::move(*alone), stampBrush(stamp)});
            }
        }
        return blocks;
    }

    Result<CityBlock> blockOf(const Scene& scene,
                              const std::optional<TileRect>& area) const override
    {
        const TileRect map = scene.world.bounds();
        TileRect taken = area.value_or(map).intersected(map);
        // Of a larger area than any block's own map, only the part that is built on is taken.
        if (!checkSheetSize(taken.grown(-blockMarginTiles))) {
            taken = taken.intersected(builtExtent(scene));
            if (const Status fits = checkSheetSize(taken); !fits) {
                return fail(fits.error());
            }
        }
        Layout layout = trimmedLayout(scene, taken);
        if (layout.buildings.empty() && layout.roads.empty()) {
            return fail(msg("a block needs a road or a whole building"));
        }
        return checkSheetSize({0, 0, layout.width, layout.height})
            .and_then([&] { return catalogueFor(layout); })
            .and_then([&](Catalogue&& catalogue) {
                layout.catalogue = std::make_shared<const Catalogue>(std::move(catalogue));
                return sceneWithOnly(layout, scene);
            })
            .map([&](Scene&& alone) { return CityBlock{std::move(alone), blockBrush(layout)}; });
    }

    Result<Sheet> sheetOf(const Scene& scene, const std::optional<TileRect>& area) const override
    {
        return citySheet(scene, area);
    }
};

} // namespace

const BlockMaker& cityBlockMaker()
{
    static const CityBlockMaker instance;
    return instance;
}

} // namespace roam::city
