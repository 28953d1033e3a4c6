// Memory over ten minutes at top speed, in the real window.

#include "app/editor/time/playback.h"
#include "app/editor/time/time_cursor.h"
#include "core/document/open.h"
#include "core/registry/built_in_registry.h"
#include "tests/bench/measure.h"
#include "tests/bench/stage.h"

using namespace roam;
using namespace roam::bench;

int main(int argc, char** argv)
{
    constexpr int minutes = 10;
    const Stage stage(argc, argv);
    const auto window = windowOn(openScenario(builtInRegistry(), "example:island").value());
    editor::Playback& playback = window->session().playback();
    playback.setSpeed(playback.speedCount() - 1);
    playback.setDirection(editor::Playback::Direction::Forwards);

    std::vector<double> heaps;
    for (int minute = 1; minute <= minutes; ++minute) {
        runEventsFor(std::chrono::minutes(1));
        heaps.push_back(heapMib());
        report(fmt::format("Heap after {} min, at {}", minute,
                           elapsedText(window->session().cursor().tick()).english()),
               heaps.back(), "MiB");
    }
    // History fills its budget first.
    report("Growth over the last five minutes", 100 * (heaps.back() / heaps[minutes / 2 - 1] - 1),
           "%", Goal::AtMost, 5);
}
