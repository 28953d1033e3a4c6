#include "core/modules/city/zeus/plan/settings_form.h"

#include "core/base/text.h"
#include "core/modules/city/model/commands.h"
#include "core/modules/city/zeus/plan/plan_words.h"
#include "core/modules/city/zeus/sending.h"
#include "core/sim/assets.h"

namespace roam::zeus {
namespace {

template <NamedEnum Enum>
std::vector<Choice> choicesOf()
{
    std::vector<Choice> choices;
    for (const std::string_view name : namesOf(Enum())) {
        choices.push_back({std::string(name), labelFor(name)});
    }
    return choices;
}

/// Each setting has the id under which it is saved.
template <NamedEnum Enum>
Setting choiceOf(const std::string& id, Message label, Enum value,
                 std::vector<Choice> choices = choicesOf<Enum>())
{
    return Setting::choice(
        id, std::move(label), std::move(choices), static_cast<std::size_t>(value),
        [id](std::size_t i) { return ChangeSettings::of(id, namesOf(Enum())[i]); });
}

auto changeOf(const std::string& id)
{
    return [id](auto value) { return ChangeSettings::of(id, value); };
}

Setting peopleSetting(std::optional<People> people)
{
    std::vector<Choice> choices = choicesOf<People>();
    choices.push_back({"as_built", msg("As built")});
    return Setting::choice("people", msg("People"), choices,
                           people ? static_cast<std::size_t>(*people) : choices.size() - 1,
                           [choices](std::size_t i) {
                               return ChangeSettings::of("people", i + 1 < choices.size()
                                                                       ? Value(choices[i].id)
                                                                       : Value());
                           })
        .withTip(msg("Greeks build for culture, and Atlanteans for science."));
}

Setting taxSetting(TaxRate rate)
{
    std::vector<Choice> choices = choicesOf<TaxRate>();
    for (std::size_t i = 0; i < choices.size(); ++i) {
        choices[i].label = msg("%1 (%2 %)", choices[i].label, taxPercent(static_cast<TaxRate>(i)));
    }
    return choiceOf("tax", msg("Tax"), rate, std::move(choices));
}

OwnModel differencesOf(const ModelFile& file, Difficulty difficulty, const GameData& data)
{
    const Model& builtIn = data.models[static_cast<std::size_t>(difficulty)];
    OwnModel own{difficulty};
    for (int row = 0; row < static_cast<int>(file.rows); ++row) {
        BuildingFigures figures = file.model.buildings[row];
        // Only a superintendent's work is simulated, not a watchman's or a healer's.
        figures.mends = builtIn.buildings[row].mends != 0 ? figures.mends : 0;
        if (data.usedRows[row] && figures != builtIn.buildings[row]) {
            own.buildings.push_back({row, figures});
        }
    }
    for (int row = 0; row < std::ssize(builtIn.levels); ++row) {
        if (file.model.levels[row] != builtIn.levels[row]) {
            own.levels.push_back({row, file.model.levels[row]});
        }
    }
    return own;
}

Result<Command> importModel(const Scene& scene, const std::string& path)
{
    return scene.assets->read<ModelFile>(path).map([&](const ModelFile& file) -> Command {
        const auto& design = scene.design<Design>();
        const CityChoices& choices = settingsOf(design).choices();
        const Difficulty difficulty = file.difficulty.value_or(choices.difficulty);
        std::vector<OwnModel> models = choices.models;
        std::erase_if(models, [&](const OwnModel& old) { return old.difficulty == difficulty; });
        if (OwnModel own = differencesOf(file, difficulty, gameDataOf(*design.catalogue));
            !own.buildings.empty() || !own.levels.empty()) {
            models.push_back(std::move(own));
        }
        return ChangeSettings{
            Value::Record{{"difficulty", nameOf(difficulty)}, {"models", toValue(models)}}};
    });
}

} // namespace

void addCityChoices(const Scene& scene, Form& form)
{
    const CityChoices& now = settingsOf(scene.design<Design>()).choices();
    std::vector<Choice> difficulties = choicesOf<Difficulty>();
    for (const OwnModel& own : now.models) {
        Message& label = difficulties[static_cast<std::size_t>(own.difficulty)].label;
        label = msg("%1, own figures", label);
    }
    form.settings.insert(
        form.settings.end(),
        {choiceOf("difficulty", msg("Difficulty"), now.difficulty, std::move(difficulties)),
         peopleSetting(now.people),
         Setting::flag("supplied", msg("The city supplies goods and trainees"), now.isSupplied,
                       changeOf("supplied"))
             .withTip(msg("For judging a block by itself: agoras are stocked, venues have shows, "
                          "and clerks have a palace.")),
         choiceOf("wage", msg("Wage"), now.wage), taxSetting(now.tax),
         Setting::integer("health", msg("Health"), now.healthPercent, 0, 100, changeOf("health"))
             .withUnit(verbatim("%"))
             .withTip(msg("A healthier city has a few more workers.")),
         Setting::integer("trees_a_lodge", msg("Trees for a lodge"), now.treesALodge, 1,
                          CityChoices::maxTreesALodge, changeOf("trees_a_lodge"))
             .withTip(msg("How many trees of each kind one lodge works. The game's figure is not "
                          "known.")),
         Setting::flag("border", msg("Keep the map's edge clear"), now.keepsBorder,
                       changeOf("border"))
             .withTip(msg("As in the game, nothing can be built within 3 tiles of the edge.")),
         Setting::file("zeus_model", msg("Zeus model file"), "", msg("Zeus_Model files (*.txt)"),
                       [scene](const std::string& path) { return importModel(scene, path); })
             .withTip(msg("Takes costs, appeal, risks and house levels from a Zeus_Model file of "
                          "the game, for the difficulty that it names."))});
    if (!now.models.empty()) {
        form.buttons.push_back(
            {msg("Use the game's figures"), ChangeSettings::of("models", Value::List())});
    }
}

std::optional<Form> workplaceForm(const Design& design, const Building& building)
{
    const BuildingType& type = design.typeOf(building);
    if (type.sendsWalkers() || settingsOf(design).figuresOf(type).employees == 0) {
        return std::nullopt;
    }
    const auto change = [building](int percent) {
        Tuning tuning = building.tuning;
        tuning.staffingPercent = percent != fullStaffing ? std::optional(percent) : std::nullopt;
        return TuneBuilding{building.at, tuning};
    };
    return Form{"city.building",
                msg("This %1", type.noun()),
                {Setting::integer("staffing", msg("Staffing"),
                                  building.tuning.staffingPercent.value_or(fullStaffing), 0,
                                  fullStaffing, change)
                     .withUnit(verbatim("%"))
                     .withTip(msg("What it produces is in proportion to its staff."))}};
}

Message figuresText(const Design& design, const BuildingType& type)
{
    const BuildingFigures& figures = settingsOf(design).figuresOf(type);
    const BuildingTraits& traits = traitsOf(type);
    std::vector<Message> sentences;
    if (traits.makes) {
        sentences.push_back(
            msg("Loads of %1 a year: %2.", nounFor(nameOf(*traits.makes)), traits.loadsAYear));
    }
    for (const Good good : traits.uses) {
        sentences.push_back(msg("It uses %1.", nounFor(nameOf(good))));
    }
    if (traits.keeper) {
        sentences.push_back(msg("It is worked by %1.",
                                design.catalogue->findBuiltIn(*traits.keeper)->definiteNoun()));
    }
    if (const AppealRings rings = AppealRings::of(figures.appeal, traits.shape); rings.count > 0) {
        std::vector<Message> values;
        std::ranges::transform(std::span(rings.values).first(rings.count),
                               std::back_inserter(values), signedText);
        sentences.push_back(msg("Appeal, ring by ring: %1.", join(values)));
    }
    if (figures.employees > 0) {
        sentences.push_back(plural("It employs %n worker(s).", figures.employees));
    }
    if (figures.cost > 0) {
        sentences.push_back(msg("It costs %1 drachmas.", grouped(figures.cost)));
    }
    if (traits.needsPoseidon) {
        sentences.push_back(msg("It comes with Poseidon."));
    }
    return join(sentences, verbatim(" "));
}

} // namespace roam::zeus
