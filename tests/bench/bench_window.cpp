#include "app/desktop/main_window.h"
#include "app/desktop/theme.h"
#include "app/editor/map_item.h"
#include "core/formats/open.h"
#include "tests/bench/measure.h"

#include <QApplication>
#include <QQuickWindow>

namespace {

using namespace roam;
using namespace roam::bench;

constexpr int secondsPlayed = 10;

/// Plays in the real window, and counts the pictures of the map that reach it.
void play(std::string_view name, Scenario scenario, QPointF panPerPicture)
{
    desktop::MainWindow window;
    window.resize(1600, 900);
    editor::Session& session = window.session();
    session.document().replace(std::move(scenario));
    window.show();
    window.screenshot();

    std::vector<double> gapsMs;
    QElapsedTimer clock;
    QObject::connect(window.map().window(), &QQuickWindow::afterRendering, &window, [&] {
        if (clock.isValid()) {
            gapsMs.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
        }
        clock.start();
    });
    QTimer pan;
    pan.setTimerType(Qt::PreciseTimer);
    pan.callOnTimeout([&] {
        session.camera().panBy(gapsMs.size() % 240 < 120 ? panPerPicture : -panPerPicture);
    });
    if (!panPerPicture.isNull()) {
        pan.start(16);
    }

    session.playback()->setDirection(editor::Playback::Direction::Forwards);
    QEventLoop loop;
    QTimer::singleShot(secondsPlayed * 1000, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    const std::clock_t before = std::clock();
    loop.exec();
    const double cpuMs = 1000.0 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC;

    const auto pictures = static_cast<double>(gapsMs.size());
    report(fmt::format("{}: pictures a second", name), pictures / secondsPlayed, "", Goal::AtLeast,
           60);
    report(fmt::format("{}: time between pictures, 99th percentile", name),
           percentile(gapsMs, 0.99), "ms");
    report(fmt::format("{}: processor time a picture, all threads", name), cpuMs / pictures, "ms");
}

Scenario thousandBoats()
{
    Scenario race = openScenario("example:brest-race").value();
    Value::List boats;
    for (const Tile place : TileRect{0, 0, 40, 25}) {
        boats.emplace_back(
            Value::Record{{"number", boats.size() + 100},
                          {"at", Value::List{48.22 + place.y * 0.003, -4.85 + place.x * 0.004}}});
    }
    readCommand(race.scene, "add_boats", Value::Record{{"boats", boats}})
        .value()
        .applyTo(race.scene);
    return race;
}

} // namespace

int main(int argc, char** argv)
{
    if (qEnvironmentVariableIsEmpty("DISPLAY")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    const QApplication application(argc, argv);
    desktop::prepareApplication();
    play("Island playing", openScenario("example:island").value(), {});
    play("Chart panning with 1,000 boats", thousandBoats(), {4, 1});
}
