#include "app/cli/output.h"
#include "app/cli/subcommands.h"
#include "core/engine/new_map.h"
#include "core/io/csv.h"
#include "core/modules/city/zeus/patrol_table.h"
#include "core/registry/built_in_registry.h"

namespace roam::cli {
namespace {

void printPatrols(const Scenario& blank)
{
    print(csvRow({"value", "frames_short", "frames_medium", "frames_long", "tiles_short",
                  "tiles_medium", "tiles_long"}));
    for (int speedValue = 1; speedValue <= zeus::fastestSpeedValue; ++speedValue) {
        Value::List row{Value(speedValue)};
        Value::List tiles;
        for (const city::PatrolClass patrol : zeus::patrolClasses) {
            const zeus::PatrolLength length =
                zeus::walkStraightRoad(blank.scene.design<city::Design>(), speedValue, patrol);
            row.emplace_back(length.frames);
            tiles.emplace_back(length.tiles);
        }
        row.insert(row.end(), tiles.begin(), tiles.end());
        print(csvRow(row));
    }
}

} // namespace

Subcommand patrolTableCommand()
{
    return {
        "patrol-table",
        "Walk a patrol of each class at each speed value, and print its frames and tiles as CSV",
        "> patrols.csv",
        {},
        [] { return newTileWorld(builtInRegistry(), 1, 1, {"city"}).map(printPatrols); }};
}

} // namespace roam::cli
