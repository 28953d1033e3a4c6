// An hour of 1,000 animals that each move ten times a second, at staggered times, so that every
// tick has rows. The text is made a second at a time, and only reading it is timed.

#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/engine/entities.h"
#include "core/engine/history/timeline.h"
#include "core/engine/new_map.h"
#include "core/modules/fauna/tuning.h"
#include "core/modules/trace/design.h"
#include "core/modules/trace/formats/trace_reader.h"
#include "core/registry/built_in_registry.h"
#include "probe/roamscope_probe.h"
#include "tests/bench/measure.h"

#include <fmt/compile.h>

using namespace roam;
using namespace roam::bench;

namespace {

constexpr int animals = 1000;
constexpr int ticksPerRow = 6;
constexpr std::string_view jsonStart = R"({"format": "roamscope-trace", "version": 1}
{"t": 0, "camera": [1985, 1991, 30, 17]}
{"t": 0, "id": "me", "kind": "player", "x": 2000, "y": 2000}
)";

/// Every row repeats the kind, the state and the hit points, which change now and then.
void writeSecond(int second, bool asCsv, RandomStream& random, std::string& text)
{
    const auto out = std::back_inserter(text);
    for (int tick = 0; tick < ticksPerSecond; ++tick) {
        const std::string t = fmt::format("{}.{:04}", second, tick * 10'000 / 60);
        for (int animal = tick % ticksPerRow; animal < animals; animal += ticksPerRow) {
            const int hp = (second + animal) / 10 % 20;
            const int x = random.below(4000);
            const int y = random.below(4000);
            const int part = random.between(100, 999);
            if (asCsv) {
                fmt::format_to(out, FMT_COMPILE("{},wolf-{},wolf,{}.{},{}.{},idle,{}\n"), t, animal,
                               x, part, y, part, hp);
            } else {
                fmt::format_to(out,
                               FMT_COMPILE(R"({{"t": {}, "id": "wolf-{}", "kind": "wolf", )"
                                           R"("x": {}.{}, "y": {}.{}, "state": "idle", "hp": {}}})"
                                           "\n"),
                               t, animal, x, part, y, part, hp);
            }
        }
    }
}

trace::Trace readPlay(int length, bool asCsv)
{
    trace::TraceReader reader;
    RandomStream random{1};
    std::string text(asCsv ? "t,id,kind,x,y,state,hp\n" : jsonStart);
    double seconds = 0;
    for (int second = 0; second < length; ++second) {
        writeSecond(second, asCsv, random, text);
        seconds += secondsOf([&] { reader.read(text).map([] { return true; }).value(); });
        text.clear();
    }
    trace::Trace play = reader.finish().value();
    report(fmt::format("read {} rows of {}", play.rows, asCsv ? "CSV" : "JSON Lines"),
           static_cast<double>(play.rows) / seconds / 1e6, "M rows/s", Goal::AtLeast, 1);
    return play;
}

void measureSeeks(trace::Trace play)
{
    Scenario scenario = newTileWorld(builtInRegistry(), 4000, 4000, {}).value();
    const Tick end = play.lastTick();
    scenario.scene.setDesign(trace::Design());
    scenario.scene.replay = {std::make_shared<const trace::Trace>(std::move(play))};
    Timeline timeline{Revision(scenario)};
    const auto millisecondsTo = [&](Tick tick) {
        return 1000 * secondsOf([&] {
                   timeline.seek(tick);
                   for (const EntityId entity : entitiesOf(timeline.now())) {
                       fieldsOf(timeline.now(), entity, tick);
                   }
               });
    };
    report("first seek to the end, which records the plots", millisecondsTo(end), "ms",
           Goal::AtMost, 50);
    RandomStream random{2};
    std::vector<double> times(200);
    std::ranges::generate(times,
                          [&] { return millisecondsTo(random.below(static_cast<int>(end))); });
    report("seek and read every field, median", percentile(times, 0.5), "ms");
    report("seek and read every field, slowest of 200", percentile(times, 1), "ms", Goal::AtMost,
           50);
    report("heap", heapMib(), "MiB", Goal::AtMost, 1024);

    addModule(scenario.scene, "fauna").map([] { return true; }).value();
    scenario.scene.replay->drivesPaging = true;
    report("tune on all of it",
           secondsOf([&] { fauna::tunePaging(scenario.scene, {}, end, {coreCount()}); }), "s");
}

void measureProbe()
{
    constexpr int frames = 1000;
    std::vector<std::string> ids(animals);
    std::ranges::generate(ids, [number = 0]() mutable { return fmt::format("wolf-{}", number++); });
    roamscope_probe* probe = roamscope_open("/dev/null", 1, nullptr);
    const auto microseconds = [&](const auto& call) {
        return 1e6 / frames / animals * secondsOf([&] {
                   for (int frame = 0; frame < frames; ++frame) {
                       roamscope_frame(probe, frame);
                       for (const std::string& id : ids) {
                           call(id.c_str(), frame);
                       }
                   }
               });
    };
    report("roamscope_entity, unchanged",
           microseconds([&](const char* id, int) { roamscope_entity(probe, id, "wolf", 1, 2, 1); }),
           "us", Goal::AtMost, 0.2);
    report("roamscope_text, unchanged",
           microseconds([&](const char* id, int) { roamscope_text(probe, id, "state", "idle"); }),
           "us", Goal::AtMost, 0.2);
    report("roamscope_entity, moved", microseconds([&](const char* id, int frame) {
               roamscope_entity(probe, id, "wolf", frame / 7.0, frame / 3.0, 1);
           }),
           "us");
    roamscope_close(probe);
}

} // namespace

int main()
{
    heading("The C probe, for each call with 1,000 entities");
    measureProbe();
    heading("1,000 animals at 10 rows a second each");
    readPlay(300, true);
    measureSeeks(readPlay(3600, false));
}
