#pragma once

#include "app/desktop/main_window.h"

#include <QApplication>
#include <QTemporaryDir>

namespace roam::bench {

/// An application for the real window: on the display if there is one, and apart from the user's
/// settings.
class Stage {
public:
    Stage(int& argc, char** argv);

private:
    QTemporaryDir m_home;
    std::optional<QApplication> m_application;
};

/// Makes a window of 1600 x 900, and waits for its first video frame.
std::unique_ptr<desktop::MainWindow> windowOn(Scenario scenario);

void runEventsFor(std::chrono::milliseconds time);

} // namespace roam::bench
