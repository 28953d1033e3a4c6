#include "app/desktop/files/document_controller.h"
#include "core/document/open.h"
#include "core/modules/city/caesar3/caesar_run.h"
#include "core/modules/city/caesar3/walks.h"
#include "core/modules/city/city_module.h"
#include "core/modules/city/model/commands.h"
#include "core/registry/built_in_registry.h"
#include "tests/bench/measure.h"
#include "tests/bench/stage.h"

using namespace roam;
using namespace roam::bench;
using namespace roam::city;

namespace {

/// Each time in a new window, whose caches of ground and sprites are empty.
void timeOpening(const std::string& path)
{
    std::vector<double> seconds(5);
    std::ranges::generate(seconds, [&] {
        const auto window = windowOn(openScenario(builtInRegistry(), "example:speed-lab").value());
        return secondsOf([&] {
            window->controller().open(QString::fromStdString(path));
            window->screenshot();
        });
    });
    report("A save to a sharp picture with its summary, in an open window",
           percentile(seconds, 0.5), "s", Goal::AtMost, 1);
    report("Of which reading the file",
           1e3 * medianSecondsOf(9, [&] { std::ignore = openScenario(builtInRegistry(), path); }),
           "ms");
}

void timeRunning(const Scene& scene)
{
    constexpr int ticks = 9600;
    const double seconds = medianSecondsOf(9, [&] {
        caesar3::CaesarRun run(CityGraph::of(scene));
        Recorder nobody(Recorder::Mode::Discard);
        while (run.frame() < ticks) {
            run.advance(nobody, nullptr);
        }
    });
    report("Ticks, over a year from a cold start", ticks / seconds, "a second", Goal::AtLeast,
           200'000);
}

void timeHovering(const Scene& scene)
{
    report("All walks of the city, from its design, on one core",
           1e3 * medianSecondsOf(21,
                                 [&] {
                                     const caesar3::Town town(scene.world, scene.design<Design>());
                                     for (const caesar3::Site& site : town.sites()) {
                                         if (const caesar3::WalkerTraits* roamer =
                                                 roamerOf(town, site)) {
                                             walksOf(town, site, *roamer);
                                         }
                                     }
                                 }),
           "ms", Goal::AtMost, 30);
    std::shared_ptr<const Analysis> analysis;
    report("The summary after an edit",
           1e3 * medianSecondsOf(5, [&] { analysis = cityModule().analyse(scene, {}); }), "ms");
    const Tile door =
        CityGraph::of(scene)->roads().tileOf(CityGraph::of(scene)->spawners().front().exit);
    report("The whole hover over a busy road, with its forecast",
           1e3 * medianSecondsOf(21,
                                 [&] {
                                     Scene after = scene;
                                     Demolish{{TileRect::of(door)}}.apply(after);
                                     cityModule().previewEdit(scene, after, analysis.get(), {});
                                 }),
           "ms", Goal::AtMost, 30);
}

} // namespace

int main(int argc, char** argv)
{
    const Stage stage(argc, argv);
    const std::string path =
        ROAMSCOPE_SOURCE_DIR "/../shared/games/caesar3/open/brugle-massilia-start.sav";
    const Result<Scenario> city = openScenario(builtInRegistry(), path);
    if (!city) {
        heading("Skipped: " + city.error().message());
        return 0;
    }
    heading("brugle-massilia-start.sav: 10,549 people");
    timeOpening(path);
    timeRunning(city->scene);
    timeHovering(city->scene);
}
