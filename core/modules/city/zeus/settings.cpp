#include "core/modules/city/zeus/settings.h"

#include "core/base/text.h"
#include "core/modules/city/model/commands.h"
#include "core/modules/city/zeus/catalogue.h"
#include "core/modules/city/zeus/sending.h"
#include "core/sim/assets.h"

namespace roam::zeus {
namespace {

using Retune = std::function<Command(const Tuning&)>;

/// Shows `inForce`, and changes one setting of `own`.
Form tuningForm(std::string id, Message title, const Tuning& inForce, const Tuning& own,
                const Retune& retune)
{
    const auto with = [own, retune](const Tuning& change) { return retune(change.over(own)); };
    std::vector<Choice> classes;
    for (const std::string_view name : namesOf(PatrolClass())) {
        classes.push_back({std::string(name), lookUp(name)});
    }
    Form form{
        std::move(id),
        std::move(title),
        {Setting::integer("speed_value", msg("Speed value"), *inForce.speedValue, 0,
                          fastestSpeedValue,
                          [with](int value) { return with({.speedValue = value}); })
             .withTip(msg("As in Figure_Model files. 6 is one subdivision a frame.")),
         Setting::choice("patrol_class", msg("Patrol"), std::move(classes),
                         static_cast<std::size_t>(*inForce.patrol),
                         [with](std::size_t i) { return with({.patrol = patrolClasses.at(i)}); })
             .withTip(msg("Its budget: 2304, 3072 or 3840.")),
         Setting::integer("staffing", msg("Staffing"), *inForce.staffingPercent, 0, fullStaffing,
                          [with](int percent) { return with({.staffingPercent = percent}); })
             .withUnit(verbatim("%"))
             .withTip(msg("Fewer staff wait longer between walkers, and none send nobody."))}};
    if (own != Tuning()) {
        form.buttons.push_back({msg("Reset"), retune({})});
    }
    return form;
}

/// Gives each sort of walker the speed of its figure id, where there is one.
TuneWalkers withSpeeds(const Design& design, const std::function<std::optional<int>(int)>& speedOf)
{
    TuneWalkers edit;
    for (std::size_t i = 0; i < design.walkerTunings.size(); ++i) {
        const WalkerType& walker = design.catalogue->walkers()[i];
        if (const std::optional<int> speed = speedOf(traitsOf(walker).figureId)) {
            Tuning tuning = design.walkerTunings[i];
            tuning.speedValue = speed != walker.tuning.speedValue ? speed : std::nullopt;
            edit.walkers.push_back({walker.name, tuning});
        }
    }
    return edit;
}

Result<Command> importSpeeds(const Scene& scene, const std::string& path)
{
    return scene.assets->read<FigureModel>(path).and_then(
        [&](const FigureModel& model) -> Result<Command> {
            TuneWalkers edit = withSpeeds(scene.design<Design>(), [&](int figureId) {
                return figureId < std::ssize(model.speedValues)
                           ? std::optional(model.speedValues[figureId])
                           : std::nullopt;
            });
            if (edit.walkers.empty()) {
                return fail(Error{msg("its records end before that of any walker")}.inFile(path));
            }
            return edit;
        });
}

} // namespace

std::vector<Form> tuningForms(const Design& design, const Building& building)
{
    const BuildingType& type = design.typeOf(building);
    std::vector<std::string> walkers = type.trains;
    if (type.sends) {
        std::erase(walkers, *type.sends);
        walkers.insert(walkers.begin(), *type.sends);
    }
    std::vector<Form> forms;
    for (const std::string& name : walkers) {
        const int walker = *design.catalogue->walkerIndex(name);
        if (forms.empty()) {
            forms.push_back(tuningForm(
                "city.building", msg("This %1", type.noun()),
                building.tuning.over(design.tuningOf(walker)), building.tuning,
                [at = building.at](const Tuning& own) { return TuneBuilding{at, own}; }));
        }
        forms.push_back(
            tuningForm("city.walker." + name, msg("Every %1", nounFor(name)),
                       design.tuningOf(walker), design.walkerTunings[walker],
                       [name](const Tuning& own) { return TuneWalkers{{{name, own}}}; }));
    }
    return forms;
}

void addSpeedSettings(const Scene& scene, Form& form)
{
    const auto& design = scene.design<Design>();
    const auto setAllSpeeds = [scene](int value) {
        return withSpeeds(scene.design<Design>(), [&](int) { return value; });
    };
    form.settings.push_back(
        Setting::integer("speed_value", msg("Speed value of all"), *design.tuningOf(0).speedValue,
                         0, fastestSpeedValue, setAllSpeeds)
            .withTip(msg(
                "Sets every sort of walker. Select a building to set one sort, or one building.")));
    form.settings.push_back(
        Setting::file("figure_model", msg("Figure model file"), "",
                      msg("Figure_Model files (*.txt)"),
                      [scene](const std::string& path) { return importSpeeds(scene, path); })
            .withTip(msg("Takes each walker's speed from a Figure_Model file of the game.")));
    if (std::ranges::any_of(design.walkerTunings,
                            [](const Tuning& each) { return each != Tuning(); })) {
        TuneWalkers reset;
        for (const WalkerType& walker : design.catalogue->walkers()) {
            reset.walkers.push_back({walker.name});
        }
        form.buttons.push_back({msg("Reset all walkers"), std::move(reset)});
    }
}

} // namespace roam::zeus
