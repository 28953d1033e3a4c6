#include "core/engine/scenario.h"

#include "core/base/text.h"
#include "core/engine/map_edits.h"
#include "core/engine/modules.h"
#include "core/sim/player_commands.h"
#include "core/sim/terrain.h"

namespace roam {

void Scenario::addInput(Tick tick, Command command)
{
    inputs.insert(std::ranges::upper_bound(inputs, tick, {}, &Input::tick),
                  {tick, std::move(command)});
}

Status addModule(Scene& scene, std::string_view name, const Value& section)
{
    return findModule(*scene.registry, name).and_then([&](const Module* module) {
        return module->load(section, scene);
    });
}

Result<Command> readCommand(const Scene& scene, std::string_view name, const Value& arguments)
{
    std::vector<CommandType> types = commandTypes<EditBatch, PaintLand, WalkPlayer, SteerPlayer,
                                                  TeleportPlayer, SetPlayerSpeed>();
    for (const Module* module : modulesOf(scene)) {
        std::ranges::copy(module->commands(), std::back_inserter(types));
    }
    std::vector<std::string> known;
    for (const CommandType& type : types) {
        if (type.name == name) {
            return type.read(arguments);
        }
        known.emplace_back(type.name);
    }
    return fail(unknownName(msg("command"), name, known));
}

} // namespace roam
