#include "core/engine/map_edits.h"

#include "core/base/text.h"
#include "core/engine/modules.h"
#include "core/engine/scenario.h"

namespace roam {
namespace {

CheckResult applyParts(const EditBatch& batch, Scene& scene)
{
    for (const EditBatch::Part& part : batch.parts) {
        const Result<Command> command = readCommand(scene, part.command, part.with);
        if (!command || part.command == EditBatch::name) {
            return CheckResult::refuse(command ? msg("Batches do not nest")
                                               : command.error().text());
        }
        if (CheckResult checkResult = command->applyTo(scene); !checkResult) {
            return checkResult;
        }
    }
    return {};
}

Command batchOf(const Message& label, std::span<const Command> commands)
{
    EditBatch batch{label.english()};
    for (const Command& command : commands) {
        batch.parts.push_back({std::string(command.name()), command.arguments()});
    }
    return batch;
}

std::vector<Box> areaUnder(const Scene& scene, const Stroke& stroke, Gesture gesture)
{
    constexpr double reachPx = 10;
    std::vector<Box> area;
    if (scene.isChart()) {
        const double reach = reachPx / stroke.pixelsPerUnit;
        if (gesture == Gesture::Drag) {
            return {Box::around(stroke.points).grown(reach)};
        }
        for (const Point point : stroke.points) {
            area.push_back(Box{point, point}.grown(reach));
        }
    } else if (gesture == Gesture::Drag) {
        const TileRect tiles = TileRect::spanning(stroke.firstTile(), stroke.lastTile())
                                   .intersected(scene.world.bounds());
        if (!tiles.isEmpty()) {
            area.push_back(tiles.box().grown(-tileInset));
        }
    } else {
        for (const TileRect& row : rowsOf(stroke.paintedTiles(scene.world.bounds()))) {
            area.push_back(row.box().grown(-tileInset));
        }
    }
    return area;
}

} // namespace

std::int64_t EditBatch::tileCount() const
{
    std::int64_t tiles = 0;
    for (const Part& part : parts) {
        tiles += part.command == name
                     ? fromValue<EditBatch>(part.with).map(&EditBatch::tileCount).value_or(0)
                     : fromValue<std::vector<TileRect>>(part.with["area"])
                           .map(tilesCoveredBy)
                           .value_or(0);
    }
    return tiles;
}

CheckResult EditBatch::check(const Scene& scene) const
{
    Scene trial = scene;
    return applyParts(*this, trial);
}

void EditBatch::apply(Scene& scene) const
{
    applyParts(*this, scene);
}

CheckResult checkNewEdit(const Scene& scene, const Command& edit)
{
    CheckResult checkResult = edit.check(scene);
    if (const auto* batch = edit.as<EditBatch>(); batch != nullptr && checkResult) {
        Scene trial = scene;
        for (const EditBatch::Part& part : batch->parts) {
            const Command step = *readCommand(trial, part.command, part.with);
            if (CheckResult refusal = checkNewEdit(trial, step); !refusal) {
                return refusal;
            }
            step.applyTo(trial);
        }
    }
    for (const Module* module : modulesOf(scene)) {
        if (checkResult) {
            checkResult = module->checkNewEdit(scene, edit);
        }
    }
    return checkResult;
}

Command commandFor(const Solution& solution)
{
    return solution.undoLabel.empty() ? solution.commands.front()
                                      : batchOf(solution.undoLabel, solution.commands);
}

Proposal proposeErase(const Scene& scene, std::span<const Box> area)
{
    Proposal all;
    ShapeBatch& tip = all.ghost.shapes({.fill = colours::white.withAlpha(0.3)});
    for (const Box& part : area) {
        tip.box(part);
    }
    EditBatch batch{std::string(translatable("Erase"))};
    std::vector<Message> hints;
    for (const Module* module : modulesOf(scene)) {
        Proposal own = module->erase(scene, area);
        if (own.command) {
            batch.parts.push_back({std::string(own.command->name()), own.command->arguments()});
            all.ghost.append(own.ghost);
            all.command = std::move(own.command);
            hints.push_back(std::move(own.hint));
        }
    }
    if (batch.parts.size() > 1) {
        all.command = std::move(batch);
    }
    all.hint = join(hints, verbatim("\n"));
    return all;
}

Brush eraserBrush(Gesture gesture)
{
    return {.id = "eraser",
            .label = msg("Eraser"),
            .thumbnail = Icon{"eraser"},
            .gesture = gesture,
            .sized = gesture == Gesture::Paint,
            .propose = [gesture](const Scene& scene, const Stroke& stroke) {
                return proposeErase(scene, areaUnder(scene, stroke, gesture));
            }};
}

Proposal proposeDrag(const Handle& handle, const Scene& scene, const Stroke& stroke)
{
    if (!handle.removal) {
        return handle.propose(scene, stroke);
    }
    Scene without = scene;
    handle.removal->applyTo(without);
    Proposal proposal = handle.propose(without, stroke);
    if (proposal.command) {
        proposal.command = batchOf(handle.label, std::array{*handle.removal, *proposal.command});
    }
    return proposal;
}

} // namespace roam
