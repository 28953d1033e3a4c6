#include "tests/app/desktop/driver.h"

#include "app/desktop/main_window.h"
#include "app/desktop/widgets/theme.h"
#include "app/desktop/workspaces.h"
#include "app/editor/document/document.h"
#include "app/editor/quick/map_item.h"
#include "app/editor/time/playback.h"
#include "app/editor/time/time_cursor.h"
#include "core/registry/built_in_registry.h"

#include <QAbstractItemModelTester>
#include <QAbstractItemView>
#include <QApplication>
#include <QDialog>
#include <QTimer>
#include <QtTest/qtest_widgets.h>

namespace roam::test {
namespace {

constexpr int patienceMs = 900'000; // Enough for ThreadSanitizer; Qt Test's own limit is lower.

} // namespace

Driver::Driver(const QString& file, desktop::Workspace workspace) : m_workspace(workspace)
{
    QTest::failOnWarning(QRegularExpression("^(?!This plugin does not support|QStandardPaths)"));
    static std::once_flag prepared;
    std::call_once(prepared, desktop::prepareApplication);
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    m_window = std::make_unique<desktop::MainWindow>(builtInRegistry());
    m_window->resize(1600, 900);
    must(session().document().open(file));
    m_window->workspaces().choose(workspace);

    auto* watchForDialogs = new QTimer(m_window.get());
    QObject::connect(watchForDialogs, &QTimer::timeout, m_window.get(), [this] {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (dialog == nullptr || dialog->objectName() == "progress" ||
            m_answering.contains(dialog)) {
            return;
        }
        if (!m_answers.isEmpty()) {
            // The answer runs outside this call, so the timer can fire for a dialog that it opens.
            m_answering << dialog;
            QTimer::singleShot(0, dialog, [this, dialog, answer = m_answers.takeFirst()] {
                answer(*dialog);
                m_answering.removeOne(dialog);
            });
        } else {
            if (!m_toleratesDialogs) {
                qWarning("Unexpected dialog: %s", qPrintable(dialog->windowTitle()));
            }
            dialog->reject();
        }
    });
    watchForDialogs->start(20);
    m_window->show();
    turnTo(*m_window);
}

Driver::~Driver() = default;

editor::Session& Driver::session()
{
    return m_window->session();
}

const editor::Snapshot& Driver::snapshot()
{
    return session().cursor().snapshot();
}

Tick Driver::tick()
{
    return snapshot().tick();
}

void Driver::turnTo(QMainWindow& window)
{
    m_front = &window;
    for (const auto* view : window.findChildren<QAbstractItemView*>()) {
        if (!view->objectName().isEmpty()) {
            new QAbstractItemModelTester(view->model(), view->model());
        }
    }
    std::ignore = QTest::qWaitForWindowExposed(&window);
    settle();
}

void Driver::settle()
{
    QApplication::processEvents();
    // With no window manager, nothing gives the focus back after a dialog or a menu.
    if (QApplication::activePopupWidget() == nullptr && !m_front->isActiveWindow()) {
        m_front->activateWindow();
        std::ignore = QTest::qWaitForWindowActive(m_front);
    }
    QApplication::processEvents();
    if (!waitUntil([this] { return session().playback().isPlaying() || m_window->isSettled(); })) {
        abortTest("The window never settled");
    }
    m_window->map().ensurePolished(); // A click picks from the map's latest draw list.
    QApplication::processEvents();
}

bool Driver::waitUntil(const std::function<bool()>& condition)
{
    return QTest::qWaitFor(condition, patienceMs);
}

void Driver::takeScreenshot(const QString& name)
{
    if (const QString folder = qEnvironmentVariable("ROAMSCOPE_PICTURES"); !folder.isEmpty()) {
        const QImage image =
            m_front == m_window.get() ? m_window->screenshot() : m_front->grab().toImage();
        image.save(folder + '/' + name + ".png");
    }
}

void Driver::takeThumbnail(const QString& name)
{
    constexpr QSize thumbnail(336, 210);
    if (const QString folder = qEnvironmentVariable("ROAMSCOPE_PICTURES"); !folder.isEmpty()) {
        const QImage map = m_window->map().toImage(1);
        QRect middle({}, thumbnail * 5 / 2);
        middle.moveCenter(map.rect().center());
        map.copy(middle)
            .scaled(thumbnail, Qt::KeepAspectRatio, Qt::SmoothTransformation)
            .save(folder + '/' + name + ".png");
    }
}

} // namespace roam::test
