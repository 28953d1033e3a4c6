#include "core/modules/tiled/formats/resizing.h"

#include "core/engine/modules.h"
#include "core/modules/tiled/design.h"
#include "core/modules/tiled/words.h"

#include <QRegularExpression>

namespace roam::tiled {
namespace {

Value plus(const Value& number, int shift)
{
    const auto* whole = number.as<std::int64_t>();
    return whole != nullptr ? Value(std::int64_t{integerOf(number)} + shift)
                            : Value(realOf(number) + shift);
}

/// Moves the places in a module's section or a command's arguments, which are known by their keys.
/// A place is a list that starts with x and y.
void shiftPlaces(Value& value, Tile shift, bool isPlace = false)
{
    constexpr std::string_view placeKeys = " at to from start area strips waypoints homes corners ";
    constexpr std::string_view keysOfRelativePlaces = " layout types ";
    if (auto* items = value.as<Value::List>()) {
        if (isPlace && items->size() >= 2 && items->front().number()) {
            (*items)[0] = plus((*items)[0], shift.x);
            (*items)[1] = plus((*items)[1], shift.y);
        }
        for (Value& item : *items) {
            shiftPlaces(item, shift, isPlace);
        }
    } else if (auto* members = value.as<Value::Record>()) {
        for (auto& [name, member] : *members) {
            if (!isAmong(name, keysOfRelativePlaces)) {
                shiftPlaces(member, shift, isAmong(name, placeKeys));
            }
        }
    }
}

/// Moves the corners of "enters", and the keys of the entities that are named by a tile.
std::string shiftedCondition(const std::string& condition, Tile shift)
{
    static const QRegularExpression places(
        R"(\b(?:herd|animal|house|building|walker)\s*:\s*(\d+)\s*,\s*(\d+))"
        R"(|\benters\s+(-?[\d.]+)\s*,\s*(-?[\d.]+)\s+(-?[\d.]+)\s*,\s*(-?[\d.]+))",
        QRegularExpression::CaseInsensitiveOption);
    const QString text = QString::fromStdString(condition);
    QString shifted;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : places.globalMatch(text)) {
        for (int number = 1; number <= match.lastCapturedIndex(); ++number) {
            if (match.hasCaptured(number)) {
                constexpr int digits = 12;
                shifted += text.mid(copied, match.capturedStart(number) - copied) +
                           QString::number(match.captured(number).toDouble() +
                                               (number % 2 == 1 ? shift.x : shift.y),
                                           'g', digits);
                copied = match.capturedEnd(number);
            }
        }
    }
    return (shifted + text.mid(copied)).toStdString();
}

template <class Layer>
void copyShifted(const Layer& from, Layer& to, Tile shift, const TileRect& bounds)
{
    for (const auto& run : from.runs()) {
        for (const Tile tile : moved(run.tiles(), shift).intersected(bounds)) {
            to.set(tile, run.cell);
        }
    }
}

Result<World> resized(const World& old, const TileRect& area)
{
    const Tile shift = Tile() - area.corner();
    return World::create(area.width, area.height, old.land.fill()).map([&](World&& world) {
        copyShifted(old.land, world.land, shift, world.bounds());
        copyShifted(old.resource, world.resource, shift, world.bounds());
        copyShifted(old.building, world.building, shift, world.bounds());
        copyShifted(old.roof, world.roof, shift, world.bounds());
        copyShifted(old.effect, world.effect, shift, world.bounds());
        return std::move(world);
    });
}

Status shiftEdits(Scenario& scenario, Tile shift)
{
    for (Input& input : scenario.inputs) {
        Value arguments = input.command.arguments();
        shiftPlaces(arguments, shift);
        if (arguments == input.command.arguments()) {
            continue;
        }
        const Result<Command> command =
            readCommand(scenario.scene, input.command.name(), arguments);
        if (!command) {
            return fail(command.error());
        }
        input.command = *command;
    }
    for (Breakpoint& breakpoint : scenario.breakpoints) {
        breakpoint.condition = shiftedCondition(breakpoint.condition, shift);
    }
    return {};
}

} // namespace

Status resizeWorld(Scenario& scenario, const TileRect& area)
{
    Scene& scene = scenario.scene;
    if (area == scene.world.bounds()) {
        return {};
    }
    const Tile shift = Tile() - area.corner();
    World ground = scene.world;
    Value::Record sections;
    for (const Module* module : modulesOf(scene)) {
        if (module->name() == "city" || module->name() == "sail") {
            sections.push_back({std::string(module->name()), module->save(scene, ground)});
        }
    }
    Status status = resized(ground, area).map([&](World&& world) {
        scene.world = std::move(world);
        scene.editDesign<Design>().origin = scene.design<Design>().origin - shift;
        for (SubtilePosition& position :
             scene.player ? std::span(scene.player->route) : std::span<SubtilePosition>()) {
            position = {position.x + shift.x * SubtilePosition::perTile,
                        position.y + shift.y * SubtilePosition::perTile};
        }
    });
    for (Value::Member& section : sections) {
        shiftPlaces(section.value, shift);
        status = status.and_then([&] { return addModule(scene, section.name, section.value); });
    }
    return status.and_then(
        [&] { return shift != Tile() ? shiftEdits(scenario, shift) : Status(); });
}

} // namespace roam::tiled
