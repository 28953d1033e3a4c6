#include "core/base/parallel.h"
#include "core/engine/new_map.h"
#include "core/modules/city/zeus/designer/block_search.h"
#include "core/registry/built_in_registry.h"
#include "tests/bench/measure.h"

#include <sys/resource.h>

using namespace roam;
using namespace roam::bench;
using namespace roam::zeus;

namespace {

void timeDesigning(int width, int height, std::optional<int> housesWanted = {})
{
    heading(fmt::format("{} x {}, at Hero, with no extra service", width, height));
    const Scene scene = newTileWorld(builtInRegistry(), 80, 80, {"city"})->scene;
    const Site site = *Site::survey(scene, {.area = {16, 16, width, height},
                                            .extras = {},
                                            .allowed = usualAllowedTypes(scene.design<Design>())});
    const auto start = std::chrono::steady_clock::now();
    std::optional<std::chrono::duration<double>> untilFirst;
    int firstHouses = 0;
    int houses = 0;
    const double seconds = secondsOf([&] {
        houses = searchBlocks(site, {coreCount()},
                              [&](const std::vector<DesignedBlock>& blocks) {
                                  if (!untilFirst && !blocks.empty()) {
                                      untilFirst = std::chrono::steady_clock::now() - start;
                                      firstHouses = blocks.front().houses;
                                  }
                              })
                     ->front()
                     .houses;
    });
    report(fmt::format("The first block, of {} townhouses", firstHouses), untilFirst->count(), "s",
           Goal::AtMost, 2);
    if (housesWanted) {
        report("Townhouses in the end", houses, "", Goal::AtLeast, *housesWanted);
        report("The whole search", seconds, "s", Goal::AtMost, 60);
    } else {
        report("Townhouses in the end", houses, "");
        report("The whole search", seconds, "s");
    }
}

} // namespace

int main()
{
    timeDesigning(17, 26, 44);
    timeDesigning(21, 19, 38);
    timeDesigning(DesignBrief::maxTilesAcross, DesignBrief::maxTilesAcross);
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    report("Peak memory", static_cast<double>(usage.ru_maxrss) / 1024, "MiB", Goal::AtMost, 500);
}
