/// \file
/// A plan's figures for scripts.

#include "core/modules/city/zeus/plan/plan_report.h"

#include "core/modules/city/zeus/plan/import_check.h"

namespace roam::zeus {
namespace {

enum class EmptyLevels { Listed, LeftOut };

Value figuresIn(const PlanTotals& totals, EmptyLevels emptyLevels)
{
    Value::Record levels;
    for (const Level level : allLevels) {
        if (const int count = totals.levels[indexOf(level)];
            count > 0 || emptyLevels == EmptyLevels::Listed) {
            levels.push_back({std::string(nameOf(level)), count});
        }
    }
    Value::Record needs;
    Value::Record needsToGrow;
    Value::Record has;
    for (const Requirement& each : totals.requirements) {
        needs.push_back({std::string(each.name), each.needed});
        needsToGrow.push_back({std::string(each.name), each.neededToGrow});
        has.push_back({std::string(each.name), each.built});
    }
    const Balance& balance = totals.balance;
    const auto key = [](std::string_view name) { return std::string(name); };
    return Value::Record{
        {key(translatable("width")), totals.extent.width},
        {key(translatable("height")), totals.extent.height},
        {key(translatable("loop_tiles")), totals.loopTiles.empty() ? 0 : totals.loopTiles.back()},
        {key(translatable("people")), balance.people()},
        {key(translatable("nobles")), balance.nobles},
        {key(translatable("workers")), balance.workers},
        {key(translatable("jobs")), balance.jobs},
        {key(translatable("cost")), totals.cost},
        {key(translatable("tax_a_year")), balance.tax},
        {key(translatable("wages_a_year")), balance.wages},
        {key(translatable("levels")), std::move(levels)},
        {key(translatable("needs")), std::move(needs)},
        {key(translatable("needs_to_grow")), std::move(needsToGrow)},
        {key(translatable("has")), std::move(has)}};
}

Value houseRecord(const ZeusPlan& plan, const PlannedHouse& house)
{
    Value::List lacks;
    for (const Lack& lack : plan.lacksOf(house)) {
        lacks.emplace_back(nameOf(lack.need));
    }
    const Tile at = plan.graph().buildings()[house.building].at();
    return Value::Record{{"x", at.x},
                         {"y", at.y},
                         {"appeal", house.state.appeal},
                         {"culture", house.state.culture},
                         {"level", nameOf(house.reached)},
                         {"level_held", nameOf(house.held)},
                         {"people", house.people},
                         {"lacks", std::move(lacks)}};
}

Value::List riskRecords(const ZeusPlan& plan, const std::optional<TileRect>& area)
{
    Value::List records;
    for (int index = 0; index < std::ssize(plan.graph().buildings()); ++index) {
        const PlacedBuilding& building = plan.graph().buildings()[index];
        if (const std::optional<Risk>& risk = plan.riskOf(index); risk && plan.isIn(index, area)) {
            records.emplace_back(Value::Record{{"type", building.type->name},
                                               {"x", building.at().x},
                                               {"y", building.at().y},
                                               {"of", nameOf(risk->hazard)}});
        }
    }
    return records;
}

constexpr std::string_view atRiskName = translatable("buildings_at_risk");

} // namespace

Value ZeusPlan::report(const std::optional<TileRect>& area) const
{
    Value::Record report{{"difficulty", nameOf(settings().choices().difficulty)},
                         {"city", nameOf(people())},
                         {"supplied", design().isSupplied()}};
    const Value totals = figuresIn(totalsOf(area), EmptyLevels::LeftOut);
    std::ranges::copy(*totals.as<Value::Record>(), std::back_inserter(report));
    if (const ImportCheck* check = importCheckOf(design())) {
        report.push_back({"save_check", importCheckFigures(*check)});
    }
    Value::List houses;
    for (const PlannedHouse& house : m_houses) {
        if (isIn(house.building, area)) {
            houses.push_back(houseRecord(*this, house));
        }
    }
    report.push_back({"houses", std::move(houses)});
    report.push_back({"at_risk", riskRecords(*this, area)});
    return report;
}

Value ZeusPlan::figures() const
{
    Value figures = figuresIn(m_totals, EmptyLevels::Listed);
    figures.set(atRiskName, riskRecords(*this, std::nullopt).size());
    return figures;
}

std::vector<std::string> figureNames(const Design& design)
{
    const Value figures =
        figuresIn({.requirements = requirementsOf({}, design, {})}, EmptyLevels::Listed);
    std::vector<std::string> names;
    for (const auto& [name, value] : *figures.as<Value::Record>()) {
        if (const auto* members = value.as<Value::Record>()) {
            for (const Value::Member& member : *members) {
                names.push_back(name + '.' + member.name);
            }
        } else {
            names.push_back(name);
        }
    }
    names.emplace_back(atRiskName);
    return names;
}

} // namespace roam::zeus
