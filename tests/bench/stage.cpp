#include "tests/bench/stage.h"

#include "app/desktop/widgets/theme.h"
#include "app/desktop/workspaces.h"
#include "app/editor/document/document.h"
#include "core/registry/built_in_registry.h"

#include <QTimer>

namespace roam::bench {

Stage::Stage(int& argc, char** argv)
{
    if (qEnvironmentVariableIsEmpty("DISPLAY")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    for (const char* folder : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"}) {
        qputenv(folder, m_home.path().toLocal8Bit());
    }
    m_application.emplace(argc, argv);
    desktop::prepareApplication();
}

std::unique_ptr<desktop::MainWindow> windowOn(Scenario scenario)
{
    auto window = std::make_unique<desktop::MainWindow>(builtInRegistry());
    window->resize(1600, 900);
    window->session().document().replace(std::move(scenario));
    window->workspaces().choose(desktop::Workspace::Debug);
    window->show();
    window->screenshot();
    return window;
}

void runEventsFor(std::chrono::milliseconds time)
{
    QEventLoop loop;
    QTimer::singleShot(time, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

} // namespace roam::bench
