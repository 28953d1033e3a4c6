// The real window with no GPU: how soon it shows, how smoothly it plays, and how still it rests.
// The argument "city" or "boats" plays only the scenes that have all of those in view.

#include "app/desktop/workspaces.h"
#include "app/editor/document/document.h"
#include "app/editor/quick/map_item.h"
#include "app/editor/time/playback.h"
#include "app/editor/view/camera.h"
#include "core/document/open.h"
#include "core/modules/city/zeus/calendar.h"
#include "core/registry/built_in_registry.h"
#include "tests/bench/large_city.h"
#include "tests/bench/measure.h"
#include "tests/bench/stage.h"

#include <QAction>
#include <QProcess>
#include <QQuickWindow>

namespace {

using namespace roam;
using namespace roam::bench;

constexpr std::chrono::seconds timePlayed(10);

double processorMs(clockid_t clock)
{
    timespec time{};
    clock_gettime(clock, &time);
    return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
}

/// Times the real program from its start until it has written a screenshot and ended.
void firstVideoFrame(const QString& example)
{
    const QTemporaryDir folder;
    const double seconds = medianSecondsOf(5, [&] {
        QProcess::execute(QCoreApplication::applicationDirPath() + "/roamscope",
                          {"example:" + example, "--screenshot", folder.filePath("first.png")});
    });
    report(fmt::format("First picture of {}", example.toStdString()), seconds, "s", Goal::AtMost,
           1);
}

/// A frame's time is all the work of the window's thread from one paint of the map to the next.
void play(std::string_view name, desktop::MainWindow& window, QPointF panPerVideoFrame)
{
    editor::Session& session = window.session();
    std::vector<double> framesMs;
    QTimer pan;
    QObject::connect(window.map().window(), &QQuickWindow::afterRendering, &pan,
                     [&, last = processorMs(CLOCK_THREAD_CPUTIME_ID)]() mutable {
                         const double now = processorMs(CLOCK_THREAD_CPUTIME_ID);
                         framesMs.push_back(now - std::exchange(last, now));
                     });
    pan.setTimerType(Qt::PreciseTimer);
    pan.callOnTimeout([&] {
        session.camera().panBy(framesMs.size() % 240 < 120 ? panPerVideoFrame : -panPerVideoFrame);
    });
    if (!panPerVideoFrame.isNull()) {
        pan.start(16);
    }
    session.playback().setDirection(editor::Playback::Direction::Forwards);
    runEventsFor(timePlayed);

    report(fmt::format("{}: pictures a second", name),
           static_cast<double>(framesMs.size()) / timePlayed.count(), "", Goal::AtLeast, 60);
    report(fmt::format("{}: median frame", name), percentile(framesMs, 0.5), "ms");
    report(fmt::format("{}: 99th percentile", name), percentile(framesMs, 0.99), "ms", Goal::AtMost,
           16);
}

/// Plays a large city while panning across its middle. Debug has four plots in sight.
void playLargeCity(std::string_view name, int tilesAcross, bool allInView,
                   desktop::Workspace workspace = desktop::Workspace::Debug)
{
    const auto window = windowOn(largeCity(tilesAcross));
    editor::Session& session = window->session();
    for (const char* plot : {"show.plot.coverage", "show.plot.walkers_out"}) {
        window->findChild<QAction*>(plot)->trigger();
    }
    window->workspaces().choose(workspace);
    session.playback().goTo(zeus::framesPerYear * zeus::ticksPerFrame /
                            4); // Every walker has set out by then.
    if (allInView) {
        session.camera().fit(session.document().revision().scene());
    } else {
        session.camera().resetZoom();
    }
    window->screenshot();
    play(name, *window, {6, 2});
}

void rest(const std::string& example)
{
    constexpr std::chrono::milliseconds time(5000);
    const auto window = windowOn(openScenario(builtInRegistry(), "example:" + example).value());
    runEventsFor(time);
    const double before = processorMs(CLOCK_PROCESS_CPUTIME_ID);
    runEventsFor(time);
    report(fmt::format("Paused on {}", example),
           100 * (processorMs(CLOCK_PROCESS_CPUTIME_ID) - before) / time.count(), "% of a core");
}

Scenario raceOf(int columns, int rows)
{
    Scenario race = openScenario(builtInRegistry(), "example:brest-race").value();
    Value::List boats;
    for (const Tile place : TileRect{0, 0, columns, rows}) {
        boats.emplace_back(Value::Record{
            {"number", boats.size() + 100},
            {"at", Value::List{48.22 + place.y * 0.075 / rows, -4.85 + place.x * 0.16 / columns}}});
    }
    readCommand(race.scene, "add_boats", Value::Record{{"boats", boats}})
        .value()
        .applyTo(race.scene);
    return race;
}

} // namespace

int main(int argc, char** argv)
{
    const Stage stage(argc, argv);
    const QString only = QCoreApplication::arguments().value(1);
    if (only != "boats") {
        playLargeCity("A city of 5,000 walkers, all in view", fullCityTiles, true);
        playLargeCity("The same, in Design", fullCityTiles, true, desktop::Workspace::Design);
    }
    if (only != "city") {
        play("Panning a chart with 1,000 boats", *windowOn(raceOf(40, 25)), {4, 1});
        play("Panning a chart with 9,880 boats", *windowOn(raceOf(125, 79)), {4, 1});
    }
    if (!only.isEmpty()) {
        return 0;
    }
    playLargeCity("Panning a city of 5,000 walkers", fullCityTiles, false);
    playLargeCity("Panning a city of 50,000 walkers", tenfoldCityTiles, false);
    play("Island playing", *windowOn(openScenario(builtInRegistry(), "example:island").value()),
         {});
    firstVideoFrame("island");
    firstVideoFrame("open-world");
    for (const char* example : {"brest-race", "open-world", "island"}) {
        rest(example); // The island's fountains splash even while it is paused.
    }
}
