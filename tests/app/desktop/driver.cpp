#include "tests/app/desktop/driver.h"

#include "app/desktop/main_window.h"
#include "app/desktop/theme.h"
#include "app/editor/map_drawing.h"
#include "app/editor/map_item.h"
#include "app/plots/plot_view.h"
#include "core/engine/entities.h"

#include <QAbstractItemModelTester>
#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QMenuBar>
#include <QMimeData>
#include <QQuickWidget>
#include <QScrollArea>
#include <QTabBar>
#include <QtTest/qtest_gui.h>
#include <QtTest/qtest_widgets.h>

namespace roam::test {
namespace {

constexpr int patienceMs = 900'000; // Enough for ThreadSanitizer; Qt Test's own limit is lower.

QQuickItem* findItem(QQuickItem* under, const QString& name)
{
    if (under->objectName() == name) {
        return under;
    }
    for (QQuickItem* child : under->childItems()) {
        if (QQuickItem* found = findItem(child, name)) {
            return found;
        }
    }
    return nullptr;
}

/// Positioners otherwise wait for the next picture.
void layOut(QQuickItem* item)
{
    item->ensurePolished();
    std::ranges::for_each(item->childItems(), layOut);
    item->ensurePolished();
}

template <class T>
T& found(T* thing, const QString& name)
{
    if (thing == nullptr) {
        qFatal("The window has no \"%s\"", qPrintable(name));
    }
    return *thing;
}

QAction& actionNamed(const QWidget& menu, const QString& text)
{
    const QList<QAction*> actions = menu.actions();
    const auto action = std::ranges::find(actions, text, &QAction::iconText);
    return found(action != actions.end() ? *action : nullptr, text);
}

void scrollTo(QWidget& widget)
{
    for (QWidget* parent = &widget; parent != nullptr; parent = parent->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(parent)) {
            area->ensureWidgetVisible(&widget);
        }
    }
}

} // namespace

Driver::Driver(const QString& file)
{
    QTest::failOnWarning(QRegularExpression("^(?!This plugin does not support|QStandardPaths)"));
    static std::once_flag prepared;
    std::call_once(prepared, desktop::prepareApplication);
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    m_window = std::make_unique<desktop::MainWindow>();
    m_window->resize(1600, 900);
    must(session().document().open(file));

    auto* watchForDialogs = new QTimer(m_window.get());
    QObject::connect(watchForDialogs, &QTimer::timeout, m_window.get(), [this] {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (dialog == nullptr || dialog->objectName() == "progress") {
            return;
        }
        if (!m_answers.isEmpty()) {
            m_answers.takeFirst()(*dialog);
        } else {
            qWarning("Unexpected dialog: %s", qPrintable(dialog->windowTitle()));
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
    // With no window manager, nothing gives the focus back after a dialog or a menu.
    if (QApplication::activePopupWidget() == nullptr && !m_front->isActiveWindow()) {
        m_front->activateWindow();
        std::ignore = QTest::qWaitForWindowActive(m_front);
    }
    QApplication::processEvents();
    if (!waitUntil([this] { return session().playback()->isPlaying() || m_window->isSettled(); })) {
        qFatal("The window never settled");
    }
    QApplication::processEvents();
}

bool Driver::waitUntil(const std::function<bool()>& condition)
{
    return QTest::qWaitFor(condition, patienceMs);
}

void Driver::takePicture(const QString& name)
{
    if (const QString folder = qEnvironmentVariable("ROAMSCOPE_PICTURES"); !folder.isEmpty()) {
        const QImage picture =
            m_front == m_window.get() ? m_window->screenshot() : m_front->grab().toImage();
        picture.save(folder + '/' + name + ".png");
    }
}

void Driver::press(QKeyCombination key, int times)
{
    for (int i = 0; i < times; ++i) {
        QTest::keyClick(m_front->windowHandle(), key.key(), key.keyboardModifiers());
    }
    settle();
}

void Driver::type(const QString& text)
{
    for (const QChar letter : text) {
        QTest::keyClick(m_front->windowHandle(), letter.toLatin1());
    }
    settle();
}

QWidget* Driver::widget(const QString& name)
{
    // Widgets that have been replaced linger, hidden, until the event loop deletes them.
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    QWidget* named = m_front;
    for (const QString& part : name.split('/')) {
        named = named != nullptr ? named->findChild<QWidget*>(part) : nullptr;
    }
    return named;
}

QQuickItem* Driver::item(const QString& name)
{
    for (const auto* view : m_front->findChildren<QQuickWidget*>()) {
        if (QQuickItem* named = findItem(view->rootObject(), name)) {
            return named;
        }
    }
    return nullptr;
}

QPoint Driver::positionIn(const QString& name, QPointF share)
{
    const auto within = [&](QSizeF size) {
        return QPointF(size.width() * share.x(), size.height() * share.y());
    };
    if (QWidget* named = widget(name)) {
        scrollTo(*named);
        return named->mapTo(m_front, within(named->size()).toPoint());
    }
    for (auto* view : m_front->findChildren<QQuickWidget*>()) {
        layOut(view->rootObject());
        if (const QQuickItem* named = findItem(view->rootObject(), name)) {
            return view->mapTo(m_front, named->mapToScene(within(named->size())).toPoint());
        }
    }
    qFatal("The window has no \"%s\"", qPrintable(name));
}

void Driver::click(const QString& name)
{
    clickAt(positionIn(name));
}

void Driver::clickAt(QPoint inWindow, Qt::MouseButton button, Qt::KeyboardModifiers modifiers)
{
    QTest::mouseMove(m_front->windowHandle(), inWindow);
    QTest::mouseClick(m_front->windowHandle(), button, modifiers, inWindow);
    settle();
}

void Driver::dragAt(QPoint from, QPoint to, Qt::MouseButton button, Qt::KeyboardModifiers modifiers)
{
    QWindow* handle = m_front->windowHandle();
    QTest::mouseMove(handle, from);
    QTest::mousePress(handle, button, modifiers, from);
    QTest::mouseMove(handle, (from + to) / 2);
    QTest::mouseMove(handle, to);
    QTest::mouseRelease(handle, button, modifiers, to);
    settle();
}

void Driver::clickRow(const QString& view, int row, int column, Qt::MouseButton button)
{
    auto& list = found(qobject_cast<QAbstractItemView*>(widget(view)), view);
    const QModelIndex index = list.model()->index(row, column);
    scrollTo(list);
    list.scrollTo(index);
    // Near the left, where a tick box is.
    const QRect cell = list.visualRect(index);
    clickAt(list.viewport()->mapTo(m_front, QPoint(cell.left() + 9, cell.center().y())), button);
}

void Driver::showTab(const QString& title)
{
    for (const auto* bar : m_front->findChildren<QTabBar*>()) {
        for (int tab = 0; tab < bar->count() && bar->isVisible(); ++tab) {
            if (bar->tabText(tab).startsWith(title)) {
                clickAt(bar->mapTo(m_front, bar->tabRect(tab).center()));
                return;
            }
        }
    }
    qFatal("The window has no tab \"%s\"", qPrintable(title));
}

void Driver::chooseFromMenu(const QStringList& path)
{
    QMenuBar& bar = *m_front->menuBar();
    QTest::mouseClick(&bar, Qt::LeftButton, {},
                      bar.actionGeometry(&actionNamed(bar, path.front())).center());
    chooseFromPopup(path.mid(1));
}

void Driver::chooseFromPopup(const QStringList& path)
{
    for (const QString& text : path) {
        auto& menu = found(qobject_cast<QMenu*>(QApplication::activePopupWidget()), "menu");
        menu.setActiveAction(&actionNamed(menu, text));
        if (QApplication::activePopupWidget() == &menu) {
            QTest::keyClick(&menu, Qt::Key_Return);
        }
    }
    settle();
}

void Driver::enter(const QString& name, const QString& text)
{
    if (auto* choices = qobject_cast<QComboBox*>(widget(name))) {
        click(name);
        choices->view()->setCurrentIndex(
            choices->model()->index(choices->findText(text, Qt::MatchStartsWith), 0));
        QTest::keyClick(choices->view(), Qt::Key_Return);
        settle();
        return;
    }
    clickAt(positionIn(name, {0.3, 0.5}));
    press(Qt::CTRL | Qt::Key_A);
    type(text);
    if (QWidget* completions = QApplication::activePopupWidget()) {
        completions->hide();
    }
    press(Qt::Key_Return);
}

void Driver::dropFile(const std::string& path)
{
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(asQString(path))});
    const QPoint at = positionIn("map");
    QDragEnterEvent enter(at, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(m_front->windowHandle(), &enter);
    QDropEvent drop(at, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(m_front->windowHandle(), &drop);
    settle();
}

void Driver::whenAsked(std::function<void(QWidget&)> answer)
{
    m_answers << std::move(answer);
}

void Driver::whenAskedForFile(const std::string& path)
{
    whenAsked([path](QWidget& dialog) {
        auto& name = found(dialog.findChild<QLineEdit*>("fileNameEdit"), "file dialog");
        // Typing would drop the selection, which otherwise counts for more than the name.
        dialog.findChild<QAbstractItemView*>("listView")->clearSelection();
        name.setText(asQString(path));
        QTest::keyClick(&name, Qt::Key_Return);
    });
}

void Driver::newMap(const QString& kind)
{
    whenAsked([kind](QWidget& dialog) {
        QTest::mouseClick(dialog.findChild<QWidget*>(kind), Qt::LeftButton, {}, {8, 8});
        QTest::keyClick(&dialog, Qt::Key_Return);
    });
    press(Qt::CTRL | Qt::Key_N);
}

QPoint Driver::positionOf(Point point, double liftTiles)
{
    const render::Projection& projection = session().camera().projection();
    const QPointF inMap =
        projection.toScreen(projection.frame.copyNear(point, projection.centre), liftTiles);
    return widget("MapView")->mapTo(m_window.get(), inMap.toPoint());
}

void Driver::chooseBrush(const QString& id, const QString& searchFor)
{
    click("search");
    press(Qt::CTRL | Qt::Key_A);
    type(searchFor);
    click(id);
}

void Driver::hover(Point point)
{
    m_pointer = positionOf(point);
    QTest::mouseMove(m_window->windowHandle(), m_pointer + QPoint(1, 0));
    QTest::mouseMove(m_window->windowHandle(), m_pointer);
    settle();
}

void Driver::clickMap(Point point, Qt::KeyboardModifiers modifiers)
{
    clickAt(positionOf(point), Qt::LeftButton, modifiers);
}

void Driver::startDrag(Point from, Point to)
{
    hover(from);
    QTest::mousePress(m_window->windowHandle(), Qt::LeftButton, {}, m_pointer);
    hover(to);
}

void Driver::endDrag()
{
    QTest::mouseRelease(m_window->windowHandle(), Qt::LeftButton, {}, m_pointer);
    settle();
}

void Driver::dragMap(Point from, Point to)
{
    dragAt(positionOf(from), positionOf(to));
}

void Driver::build(const QString& type, Tile from, std::optional<Tile> to)
{
    if (session().toolbox()->brushId() != "city." + type) {
        chooseBrush("city." + type, QString(type).replace('_', ' '));
    }
    dragMap(from.centre(), to.value_or(from).centre());
}

void Driver::clickEntity(const QString& id)
{
    click("tool.inspect");
    m_window->grab(); // Picking goes by the last picture.
    const EntityId entity = must(parseEntity(id.toStdString(), snapshot().scene()));
    const std::optional<Description> description = describe(snapshot().run.simulation, entity);
    clickAt(positionOf(found(description ? &*description : nullptr, id).where.centre(), 0.5));
}

QString Driver::text(const QString& name)
{
    const QObject* named = widget(name);
    return found(named != nullptr ? named : item(name), name).property("text").toString();
}

QString Driver::pointerTip()
{
    return text("pointerTipText");
}

QString Driver::field(const QString& label)
{
    return rows("inspector.fields", 1)
        .value(rows("inspector.fields").indexOf(label), "(no such field)");
}

QString Driver::summary(const QString& label)
{
    session().selection().select({});
    settle();
    return field(label);
}

QStringList Driver::rows(const QString& view, int column)
{
    const QAbstractItemModel& model =
        *found(qobject_cast<QAbstractItemView*>(widget(view)), view).model();
    QStringList texts;
    for (int row = 0; row < model.rowCount(); ++row) {
        texts << model.index(row, column).data().toString();
    }
    return texts;
}

const Plot& Driver::plot(const QString& id)
{
    return found(qobject_cast<plots::PlotView*>(widget("plot." + id + ".view")), id).plot();
}

QString Driver::legends()
{
    m_window->screenshot(); // They are of the overlays that are in the picture.
    QString words;
    QDebug(&words) << session().legends();
    return words;
}

DrawList Driver::drawn()
{
    return editor::drawMap(session(), session().camera().projection().viewport()).list;
}

} // namespace roam::test
