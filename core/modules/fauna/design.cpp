#include "core/modules/fauna/design.h"

#include "core/base/text.h"
#include "core/modules/fauna/setting_limits.h"
#include "core/modules/fauna/vocabulary.h"
#include "core/sim/assets.h"

#include <fmt/core.h>

namespace roam::fauna {
namespace {

struct Section {
    double leafM = Design().leafM;
    int radius = Design().radius;
    std::optional<double> hysteresisM;
    std::optional<Point> viewM;
    std::optional<Costs> costs;
    std::optional<int> wildHerds;
    std::vector<Species> species;
    std::vector<Herd> herds;

    static void fields(auto& self, auto& visit)
    {
        visit(defaulted("leaf_m"), self.leafM);
        visit(defaulted("radius"), self.radius);
        visit({"hysteresis_m"}, self.hysteresisM);
        visit({"view_m"}, self.viewM);
        visit({"costs"}, self.costs);
        visit({"wild_herds"}, self.wildHerds);
        visit(defaulted("species"), self.species);
        visit(defaulted("herds"), self.herds);
    }
};

Result<Catalogue> builtInCatalogue(const Assets& assets)
{
    const std::string path = ":/catalogues/species.json";
    return assets.load<Value>(path)
        .and_then([](const auto& list) { return fromValue<std::vector<Species>>(*list); })
        .and_then([](const std::vector<Species>& species) { return Catalogue().with(species); })
        .map_error([&](const Error& error) { return error.inFile(path); });
}

Status checkHerd(const Herd& herd, const Catalogue& catalogue, const World& world)
{
    if (!world.contains(herd.at)) {
        return fail(msg("tile %1 is off the map", herd.at.text()), "at");
    }
    if (const Result<int> species = catalogue.indexOf(herd.species); !species) {
        return fail(species.error().under("species"));
    }
    return limits::herd.check(herd.count, "count");
}

} // namespace

double Costs::frameMs(std::int64_t awake, std::int64_t woken, std::int64_t pagesLoaded) const
{
    return (thinkUs * awake + wakeUs * woken + loadUs * pagesLoaded) / 1000;
}

Status Costs::check() const
{
    return limits::costUs.check(thinkUs, "think_us")
        .and_then([&] { return limits::costUs.check(wakeUs, "wake_us"); })
        .and_then([&] { return limits::costUs.check(loadUs, "load_us"); })
        .and_then([&] { return limits::budgetMs.check(budgetMs, "budget_ms"); });
}

const Herd* Design::herdAt(Tile home) const
{
    const auto found = std::ranges::lower_bound(*herds, home, {}, &Herd::at);
    return found != herds->end() && found->at == home ? &*found : nullptr;
}

const Herd* Design::herdOf(EntityId entity) const
{
    return entity.is(herdKind) || entity.is(animalKind) ? herdAt(entity.tile()) : nullptr;
}

std::vector<const Herd*> Design::herdsIn(const TileRect& area) const
{
    std::vector<const Herd*> found;
    for (auto herd = std::ranges::lower_bound(*herds, area.corner(), {}, &Herd::at);
         herd != herds->end() && herd->at.y < area.endY(); ++herd) {
        if (area.contains(herd->at)) {
            found.push_back(&*herd);
        }
    }
    return found;
}

const Species& Design::speciesOf(const Herd& herd) const
{
    return catalogue[*catalogue.indexOf(herd.species)];
}

Message Design::speciesText(std::string_view species) const
{
    return builtIn.contains(species) ? lookUp(species) : verbatim(lowered(spelledOut(species)));
}

Message Design::speciesLabel(std::string_view species) const
{
    return builtIn.contains(species) ? labelFor(species) : verbatim(spelledOut(species));
}

Message Design::speciesWithArticle(std::string_view species) const
{
    // The article depends on the noun's gender, so each built-in species is translated with it.
    return builtIn.contains(species) ? lookUp("a " + std::string(species))
                                     : msg("a %1", speciesText(species));
}

Message Design::preyText(const Species& hunter) const
{
    std::vector<Message> names(hunter.prey.size());
    std::ranges::transform(hunter.prey, names.begin(),
                           [&](const std::string& name) { return speciesText(name); });
    return join(names);
}

std::int64_t animalsIn(std::span<const Herd> herds)
{
    std::int64_t animals = 0;
    for (const Herd& herd : herds) {
        animals += herd.count;
    }
    return animals;
}

PageGrid pageGridOf(const Scene& scene)
{
    const double leafTiles = std::max(1.0, scene.design<Design>().leafM / scene.frame.tileM);
    const auto leafSize = static_cast<int>(std::lround(leafTiles * SubtilePosition::perTile));
    // A game's pages begin at its own 0, 0.
    const Point origin = scene.isDrivenByReplay() ? scene.replay->origin : Point();
    const auto edgeBefore = [&](double tiles) {
        const auto past =
            static_cast<int>(std::fmod(std::round(tiles * SubtilePosition::perTile), leafSize));
        return past > 0 ? past - leafSize : past;
    };
    return {scene.world.width * SubtilePosition::perTile,
            scene.world.height * SubtilePosition::perTile,
            leafSize,
            {edgeBefore(origin.x), edgeBefore(origin.y)}};
}

int hysteresisOf(const Scene& scene)
{
    return static_cast<int>(std::lround(scene.design<Design>().hysteresisM / scene.frame.tileM *
                                        SubtilePosition::perTile));
}

Status checkView(const std::optional<Point>& viewM)
{
    const Point size = viewM.value_or(usualViewM);
    return limits::viewM.check(size.x, "view_m").and_then([&] {
        return limits::viewM.check(size.y, "view_m");
    });
}

Result<std::vector<Herd>> checkedHerds(std::vector<Herd> herds, const Catalogue& catalogue,
                                       const World& world)
{
    for (std::size_t i = 0; i < herds.size(); ++i) {
        if (const Status status = checkHerd(herds[i], catalogue, world); !status) {
            return fail(status.error().under(fmt::format("herds[{}]", i)));
        }
        herds[i].species = speciesName(herds[i].species);
    }
    if (const std::int64_t animals = animalsIn(herds); !limits::animals.check(animals)) {
        return fail(msg("%1 animals are over the limit of %2", animals, limits::animals.max),
                    "herds");
    }
    std::ranges::sort(herds, {}, &Herd::at);
    if (const auto twin = std::ranges::adjacent_find(herds, {}, &Herd::at); twin != herds.end()) {
        return fail(msg("two herds have their home at %1", twin->at.text()), "herds");
    }
    return herds;
}

Result<Design> readDesign(const Value& section, const Scene& scene)
{
    Section saved;
    Design design;
    return readValue(section, saved)
        .and_then([&] { return limits::leafM.check(saved.leafM, "leaf_m"); })
        .and_then([&] { return limits::radius.check(saved.radius, "radius"); })
        .and_then([&] {
            design.hysteresisM = saved.hysteresisM.value_or(0);
            return limits::hysteresisM.check(design.hysteresisM, "hysteresis_m");
        })
        .and_then([&] {
            design.viewM = saved.viewM;
            return checkView(design.viewM);
        })
        .and_then([&] {
            design.costs = saved.costs.value_or(Costs());
            return design.costs.check().map_error(
                [](const Error& error) { return error.under("costs"); });
        })
        .and_then([&] {
            design.wildHerds = saved.wildHerds.value_or(design.wildHerds);
            return limits::wildHerds.check(design.wildHerds, "wild_herds");
        })
        .and_then([&] { return builtInCatalogue(*scene.assets); })
        .and_then([&](Catalogue&& builtIn) {
            design.builtIn = std::move(builtIn);
            return design.builtIn.with(saved.species).map_error([](const Error& error) {
                return error.under("species");
            });
        })
        .and_then([&](Catalogue&& catalogue) {
            design.catalogue = std::move(catalogue);
            return checkedHerds(std::move(saved.herds), design.catalogue, scene.world);
        })
        .map([&](std::vector<Herd>&& herds) {
            design.leafM = saved.leafM;
            design.radius = saved.radius;
            design.animalCount = animalsIn(herds);
            design.herds = CopyOnWrite(std::move(herds));
            return std::move(design);
        });
}

Value sectionOf(const Scene& scene)
{
    const auto& design = scene.design<Design>();
    Section saved{.leafM = design.leafM,
                  .radius = design.radius,
                  .viewM = design.viewM,
                  .species = design.catalogue.all(),
                  .herds = *design.herds};
    if (design.hysteresisM > 0) {
        saved.hysteresisM = design.hysteresisM;
    }
    if (design.costs != Costs()) {
        saved.costs = design.costs;
    }
    if (scene.world.generator() != nullptr) {
        saved.wildHerds = design.wildHerds;
    }
    std::erase_if(saved.species, [&](const Species& species) {
        return std::ranges::count(design.builtIn.all(), species) > 0;
    });
    return toValue(saved);
}

} // namespace roam::fauna
