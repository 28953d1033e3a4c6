// How long a row takes from a running game to the window's screen.

#include "app/desktop/main_window.h"
#include "app/editor/quick/map_item.h"
#include "app/editor/time/time_cursor.h"
#include "core/document/open.h"
#include "core/registry/built_in_registry.h"
#include "probe/roamscope_probe.h"
#include "tests/bench/measure.h"
#include "tests/bench/stage.h"

#include <QQuickWindow>

#include <thread>

namespace {

using namespace roam;
using namespace roam::bench;
using Clock = std::chrono::steady_clock;

/// Each animal moves ten times a second. The time runs from the moment at which a frame is written
/// until a picture that has it is rendered.
void follow(int animals, int framesPerSecond)
{
    const int frames = 10 * framesPerSecond;
    const int ticksPerFrame = ticksPerSecond / framesPerSecond;
    const QTemporaryDir folder;
    const std::string file = folder.filePath("play.trace").toStdString();
    roamscope_probe* probe = roamscope_open(file.c_str(), 16, nullptr);
    const auto window = windowOn(openScenario(builtInRegistry(), file).value());

    std::vector<Clock::time_point> shown;
    QObject context;
    QObject::connect(window->map().window(), &QQuickWindow::afterRendering, &context, [&] {
        shown.resize(window->session().cursor().snapshot().tick() / ticksPerFrame + 1,
                     Clock::now());
    });
    std::vector<Clock::time_point> written(frames);
    std::thread game([&, start = Clock::now()] {
        for (int frame = 0; frame < frames; ++frame) {
            roamscope_camera(probe, frame, 400, 480, 270);
            roamscope_entity(probe, "me", "player", 240 + frame, 535, 1);
            for (int animal = 0; animal < animals; ++animal) {
                const int steps = (frame + animal) * 10 / framesPerSecond;
                roamscope_entity(probe, std::to_string(animal).c_str(), "deer",
                                 animal * 37 % 1500 + steps % 50, animal * 91 % 1000, 1);
            }
            std::this_thread::sleep_until(
                start + (frame + 1) * Clock::duration(std::chrono::seconds(1)) / framesPerSecond);
            written[frame] = Clock::now();
            roamscope_frame(probe, (frame + 1.0) / framesPerSecond);
        }
    });
    runEventsFor(std::chrono::milliseconds(10'500));
    game.join();
    roamscope_close(probe);

    std::vector<double> delaysMs;
    // The first second is left out: the window makes its ground and its plots then.
    for (int frame = framesPerSecond; frame < frames; ++frame) {
        delaysMs.push_back(
            std::chrono::duration<double, std::milli>(shown.at(frame) - written[frame]).count());
    }
    const std::string name =
        fmt::format("{} animals at {} frames a second", animals, framesPerSecond);
    report(name + ": median", percentile(delaysMs, 0.5), "ms");
    report(name + ": 99th percentile", percentile(delaysMs, 0.99), "ms", Goal::AtMost, 100);
}

} // namespace

int main(int argc, char** argv)
{
    const Stage stage(argc, argv);
    heading("From a written row to the screen");
    follow(24, 60);
    follow(1000, 60);
    follow(1000, 10);
}
