#include "core/modules/city/zeus/plan/city_settings.h"

#include "core/base/range.h"
#include "core/modules/city/model/changed_fields.h"

namespace roam::zeus {
namespace {

/// Refuses any number, however deep in `value`, that is too large for a model.
Status checkFigures(const Value& value)
{
    std::vector<Value> parts;
    if (const auto* members = value.as<Value::Record>()) {
        std::ranges::transform(*members, std::back_inserter(parts), &Value::Member::value);
    } else if (const auto* items = value.as<Value::List>()) {
        parts = *items;
    } else if (const auto* number = value.as<std::int64_t>()) {
        return checkWithin(*number, -Model::largestFigure, Model::largestFigure);
    }
    for (const Value& part : parts) {
        if (Status status = checkFigures(part); !status) {
            return status;
        }
    }
    return {};
}

Status checkRows(const auto& rows, std::size_t count)
{
    for (const auto& each : rows) {
        if (Status status = checkWithin(each.row, 0, static_cast<int>(count) - 1, "row"); !status) {
            return status;
        }
    }
    return checkFigures(toValue(rows));
}

Status checkChoices(const CityChoices& choices)
{
    for (const OwnModel& model : choices.models) {
        const Status status = checkRows(model.buildings, Model::rowCount).and_then([&] {
            return checkRows(model.levels, levelCount);
        });
        if (!status) {
            return fail(status.error().under("models"));
        }
    }
    return checkWithin(choices.healthPercent, 0, 100, "health").and_then([&] {
        return checkWithin(choices.treesALodge, 1, CityChoices::maxTreesALodge, "trees_a_lodge");
    });
}

} // namespace

Result<std::shared_ptr<const GameSettings>> CitySettings::read(const Catalogue& catalogue,
                                                               const Value& saved)
{
    CityChoices choices;
    return (saved.isNull() ? Status() : readValue(saved, choices))
        .and_then([&] { return checkChoices(choices); })
        .map([&]() -> std::shared_ptr<const GameSettings> {
            return std::make_shared<CitySettings>(std::move(choices), gameDataOf(catalogue));
        });
}

CitySettings::CitySettings(CityChoices choices, const GameData& data)
    : m_choices(std::move(choices)),
      m_model(data.models[static_cast<std::size_t>(m_choices.difficulty)])
{
    for (const OwnModel& own : m_choices.models) {
        if (own.difficulty == m_choices.difficulty) {
            for (const auto& [row, figures] : own.buildings) {
                m_model.buildings[row] = figures;
            }
            for (const auto& [row, figures] : own.levels) {
                m_model.levels[row] = figures;
            }
        }
    }
}

Value CitySettings::save() const
{
    return changedFields(m_choices);
}

const BuildingFigures& CitySettings::figuresOf(const BuildingType& type) const
{
    static constexpr BuildingFigures none;
    return type.isBuiltIn ? m_model.buildings[type.id] : none;
}

std::optional<People> peopleOf(const Design& design)
{
    if (const std::optional<People> chosen = settingsOf(design).choices().people) {
        return chosen;
    }
    std::array<int, 2> counts{};
    for (const Building& building : design.buildings) {
        if (const std::optional<People> people = traitsOf(design.typeOf(building)).people) {
            ++counts[static_cast<std::size_t>(*people)];
        }
    }
    if (counts == std::array{0, 0}) {
        return std::nullopt;
    }
    return counts[0] >= counts[1] ? People::Greek : People::Atlantean;
}

} // namespace roam::zeus
