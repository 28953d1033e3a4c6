#include "core/modules/city/caesar3/settings.h"

#include "core/modules/city/model/changed_fields.h"
#include "core/modules/city/model/commands.h"

namespace roam::caesar3 {
namespace {

class CitySettings final : public GameSettings {
public:
    explicit CitySettings(CityChoices choices) : m_choices(choices) {}

    const CityChoices& choices() const { return m_choices; }
    Value save() const override { return changedFields(m_choices); }
    bool isSupplied() const override { return false; }

private:
    CityChoices m_choices;
};

} // namespace

Result<std::shared_ptr<const GameSettings>> readCitySettings(const Value& saved)
{
    CityChoices choices;
    return (saved.isNull() ? Status() : readValue(saved, choices))
        .and_then([&] {
            return checkRange("city_entertainment", choices.entertainment, 0,
                              CityChoices::maxEntertainment);
        })
        .map([&]() -> std::shared_ptr<const GameSettings> {
            return std::make_shared<CitySettings>(choices);
        });
}

const CityChoices& choicesOf(const Design& design)
{
    return static_cast<const CitySettings&>(*design.settings).choices();
}

void addCityChoices(const Design& design, Form& form)
{
    const CityChoices& choices = choicesOf(design);
    std::vector<Choice> climates;
    for (const std::string_view name : namesOf(Climate())) {
        climates.push_back({std::string(name), lookUp(name)});
    }
    form.settings.insert(
        form.settings.end(),
        {Setting::choice(
             "climate", msg("Climate"), std::move(climates),
             static_cast<std::size_t>(choices.climate),
             [](std::size_t i) { return ChangeSettings::of("climate", namesOf(Climate())[i]); })
             .withTip(msg("In the desert a fountain reaches 3 tiles, and elsewhere 4.")),
         Setting::integer(
             "city_entertainment", msg("City-wide entertainment"), choices.entertainment, 0,
             CityChoices::maxEntertainment,
             [](int points) { return ChangeSettings::of("city_entertainment", points); })
             .withUnit(msg("points"))
             .withTip(msg("Every house gets up to 5 points for each kind of venue, if the city has "
                          "enough of them for its people. It does not follow your edits.")),
         Setting::flag("second_wine", msg("Two kinds of wine"), choices.hasSecondWine,
                       [](bool isOn) { return ChangeSettings::of("second_wine", isOn); })
             .withTip(msg("Palaces need wine from two sources."))});
}

} // namespace roam::caesar3
