#include "core/base/text.h"
#include "core/modules/fauna/commands.h"
#include "core/modules/fauna/setting_limits.h"
#include "core/modules/fauna/views.h"
#include "core/modules/fauna/wildlife.h"

namespace roam::fauna {
namespace {

Setting preySetting(const Design& design, const Species& species)
{
    std::vector<Choice> others;
    for (const Species& other : design.catalogue.all()) {
        if (other.name != species.name) {
            others.push_back({other.name, design.speciesText(other.name)});
        }
    }
    return Setting::multiChoice("prey", msg("Prey"), std::move(others), species.prey,
                                [species](std::vector<std::string> prey) {
                                    DefineSpecies define{species};
                                    define.species.prey = std::move(prey);
                                    return define;
                                });
}

/// What a species looks like, where it lives and what it eats.
std::vector<Setting> natureSettings(const Scene& scene, const Species& species)
{
    const auto with = [species](const auto& change) {
        DefineSpecies define{species};
        change(define.species);
        return Command(define);
    };
    std::vector settings{
        Setting::integer("herd", msg("Herd size"), species.herd, static_cast<int>(limits::herd.min),
                         static_cast<int>(limits::herd.max),
                         [=](int count) { return with([&](Species& it) { it.herd = count; }); })
            .withTip(msg("How many the brush places together.")),
        Setting::choice(
            "lives_in", msg("Lives"),
            {{"land", msg("on land")}, {"water", msg("in water")}, {"both", msg("in both")}},
            static_cast<std::size_t>(species.medium()),
            [=](std::size_t chosen) {
                return with([&](Species& it) {
                    it.livesIn =
                        chosen > 0 ? std::optional(static_cast<Medium>(chosen)) : std::nullopt;
                });
            }),
        preySetting(scene.design<Design>(), species),
        Setting::text("coat", msg("Colour"), species.coat, [=](const std::string& coat) {
            return with([&](Species& it) { it.coat = coat; });
        }).ofKind(Setting::Kind::Colour)};
    if (species.tile || !levelOf(scene).tileLayers.empty()) {
        settings.push_back(
            Setting::text("tile", msg("Sprite"), species.tile.value_or(""),
                          [=](const std::string& tile) {
                              return with([&](Species& it) {
                                  it.tile = tile.empty() ? std::nullopt : std::optional(tile);
                              });
                          })
                .ofKind(Setting::Kind::Tile)
                .withTip(msg("A tile of the map's own art, to draw in place of ours.")));
    }
    return settings;
}

Form speciesForm(const Scene& scene, const Species& species)
{
    const auto& design = scene.design<Design>();
    const auto setting = [&](std::string id, Message label, double Species::* member,
                             const Limit& limit) {
        return Setting::real(std::move(id), std::move(label), species.*member, limit.min, limit.max,
                             2, [species, member](double value) {
                                 DefineSpecies define{species};
                                 define.species.*member = value;
                                 return define;
                             });
    };
    const Message noun = design.builtIn.contains(species.name)
                             ? nounFor(species.name)
                             : verbatim(lowered(spelledOut(species.name)));
    Form form{"fauna.species",
              msg("Every %1", noun),
              {setting("walk_tiles_s", msg("Walks"), &Species::walkTilesS, limits::speedTilesS)
                   .withUnit(msg("tiles/s")),
               setting("run_tiles_s", msg("Runs"), &Species::runTilesS, limits::speedTilesS)
                   .withUnit(msg("tiles/s")),
               setting("sight_tiles", msg("Sight"), &Species::sightTiles, limits::sightTiles)
                   .withUnit(msg("tiles"))
                   .withTip(msg("How far it sees a charging hunter, or its own prey.")),
               setting("shy_tiles", msg("Shy within"), &Species::shyTiles, limits::sightTiles)
                   .withUnit(msg("tiles"))
                   .withTip(msg("It flees a player who comes nearer.")),
               setting("range_tiles", msg("Range"), &Species::rangeTiles, limits::rangeTiles)
                   .withUnit(msg("tiles"))
                   .withTip(msg("How far from home it strays before turning back."))}};
    std::ranges::move(natureSettings(scene, species), std::back_inserter(form.settings));
    return form;
}

Form newSpeciesForm(const Design& design)
{
    const auto define = [catalogue = design.catalogue](const std::string& name) -> Result<Command> {
        if (catalogue.indexOf(name)) {
            return fail(msg("There is a species called %1 already", name));
        }
        return DefineSpecies{newSpecies(name)};
    };
    return {.id = "fauna.new_species",
            .title = msg("New species"),
            .settings = {Setting::text("name", msg("Type its name, and press Enter"), "", define)
                             .withTip(msg("It gets a brush in the palette, and settings below."))},
            .isDesignOnly = true};
}

std::vector<Setting> viewSettings(const Scene& scene)
{
    const std::optional<Point> viewM = scene.design<Design>().viewM;
    std::vector<Setting> settings;
    if (scene.isDrivenByReplay() && scene.replay->play->cameraAt(never)) {
        const Box camera = *scene.replay->play->cameraAt(never);
        settings.push_back(
            Setting::flag("recorded_camera", msg("Recorded camera"), !viewM,
                          [size = (camera.max - camera.min) * scene.frame.tileM](bool isRecorded) {
                              return SetView{isRecorded ? std::nullopt : std::optional(size)};
                          })
                .withTip(msg("Turn it off to try a view of another size.")));
        if (!viewM) {
            return settings;
        }
    }
    const auto add = [&](std::string id, Message label, double Point::* side) {
        const Point size = viewM.value_or(usualViewM);
        settings.push_back(Setting::real(std::move(id), std::move(label), size.*side,
                                         limits::viewM.min, limits::viewM.max, 2,
                                         [size, side](double metres) {
                                             SetView view{size};
                                             (*view.viewM).*side = metres;
                                             return view;
                                         })
                               .withUnit(msg("m"))
                               .withTip(msg("An animal that wakes within the view pops in.")));
    };
    add("view_width_m", msg("View width"), &Point::x);
    add("view_height_m", msg("View height"), &Point::y);
    return settings;
}

std::vector<Setting> costSettings(const Costs& costs)
{
    const auto setting = [&](std::string id, Message label, double Costs::* member,
                             const Limit& limit) {
        return Setting::real(std::move(id), std::move(label), costs.*member, limit.min, limit.max,
                             2, [costs, member](double value) {
                                 SetCosts change{costs};
                                 change.costs.*member = value;
                                 return change;
                             });
    };
    return {setting("think_us", msg("A think"), &Costs::thinkUs, limits::costUs)
                .withUnit(msg("µs"))
                .withTip(msg("What your game spends on one awake animal in each frame.")),
            setting("wake_us", msg("A wake"), &Costs::wakeUs, limits::costUs)
                .withUnit(msg("µs"))
                .withTip(msg("What your game spends on waking one animal.")),
            setting("load_us", msg("A page load"), &Costs::loadUs, limits::costUs)
                .withUnit(msg("µs"))
                .withTip(msg("What your game spends on one page that enters the ring.")),
            setting("budget_ms", msg("Frame budget"), &Costs::budgetMs, limits::budgetMs)
                .withUnit(msg("ms"))
                .withTip(msg("What the three together may take in one frame."))};
}

Form gameForm(const Scene& scene)
{
    Form form{"fauna.game", msg("Your game's screen and costs"), viewSettings(scene)};
    std::ranges::move(costSettings(scene.design<Design>().costs),
                      std::back_inserter(form.settings));
    return form;
}

} // namespace

Form pagingForm(const Scene& scene)
{
    const auto& design = scene.design<Design>();
    Form form{
        "fauna.paging",
        msg("Fauna paging"),
        {Setting::real("leaf_m", msg("Leaf size"), design.leafM, limits::leafM.min,
                       limits::leafM.max, 1, [](double leafM) { return SetPaging{.leafM = leafM}; })
             .withUnit(msg("m"))
             .withTip(msg("The width of the smallest pages; never less than a tile.")),
         Setting::integer("radius", msg("Radius"), design.radius,
                          static_cast<int>(limits::radius.min),
                          static_cast<int>(limits::radius.max),
                          [](int radius) { return SetPaging{.radius = radius}; })
             .withUnit(msg("pages"))
             .withTip(msg("How many links from the player's page the active pages reach.")),
         Setting::real("hysteresis_m", msg("Hysteresis"), design.hysteresisM,
                       limits::hysteresisM.min, limits::hysteresisM.max, 2,
                       [](double metres) { return SetPaging{.hysteresisM = metres}; })
             .withUnit(msg("m"))
             .withTip(msg("How far the player goes beyond their page before the ring moves."))}};
    if (scene.world.generator() != nullptr) {
        form.settings.push_back(
            Setting::integer("wild_herds", msg("Wild herds"), design.wildHerds, 0,
                             static_cast<int>(limits::wildHerds.max),
                             [](int herds) { return SetWildlife{herds}; })
                .withUnit(msg("a cell"))
                .withTip(
                    msg("How many herds are made in each cell of 64 × 64 tiles of open land.")));
    }
    return form;
}

std::vector<Form> wildForms(const Scene& scene, Tile home)
{
    if (scene.world.contains(home)) {
        for (const Herd& herd : wildHerdsIn(scene, wildCellOf(home))) {
            if (herd.at == home) {
                const auto& design = scene.design<Design>();
                return {speciesForm(scene, design.speciesOf(herd))};
            }
        }
    }
    return {};
}

std::vector<Form> herdForms(const Scene& scene, const Herd& herd)
{
    const auto& design = scene.design<Design>();
    std::vector<Choice> choices;
    for (const Species& species : design.catalogue.all()) {
        choices.push_back({species.name, design.speciesText(species.name)});
    }
    const Form form{
        "fauna.herd",
        msg("Herd"),
        {Setting::choice("species", msg("Species"), choices,
                         *design.catalogue.indexOf(herd.species),
                         [herd, choices](std::size_t chosen) {
                             return PlaceHerds{{{herd.at, choices[chosen].id, herd.count}}};
                         }),
         Setting::integer(
             "count", msg("Animals"), herd.count, static_cast<int>(limits::herd.min),
             static_cast<int>(limits::herd.max),
             [herd](int count) { return PlaceHerds{{{herd.at, herd.species, count}}}; })},
        {{msg("Remove herd"), RemoveHerds{{herd.at}}}}};
    return {form, speciesForm(scene, design.speciesOf(herd))};
}

std::vector<Form> faunaForms(const Scene& scene)
{
    constexpr std::size_t maxSpeciesShown = 12;
    const auto& design = scene.design<Design>();
    std::vector forms{pagingForm(scene), gameForm(scene), newSpeciesForm(design)};
    const std::span own = std::span(design.catalogue.all()).subspan(design.builtIn.all().size());
    for (const Species& species : own | std::views::reverse | std::views::take(maxSpeciesShown)) {
        Form& form = forms.emplace_back(speciesForm(scene, species));
        form.id += '.' + species.name;
        form.buttons = {{msg("Remove species"), RemoveSpecies{species.name}}};
        form.isDesignOnly = true;
    }
    return forms;
}

} // namespace roam::fauna
