#include "app/desktop/main_window.h"
#include "app/desktop/workspaces.h"
#include "tests/app/desktop/driver.h"
#include "tests/app/desktop/found.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QDockWidget>
#include <QLineEdit>
#include <QMainWindow>
#include <QMenuBar>
#include <QMimeData>
#include <QPointer>
#include <QQuickItem>
#include <QQuickWidget>
#include <QScrollArea>
#include <QTabBar>
#include <QtTest/qtest_gui.h>
#include <QtTest/qtest_widgets.h>

namespace roam::test {
namespace {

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

/// Lays out an item now. Positioners would otherwise wait for the next video frame.
void layOut(QQuickItem* item)
{
    item->ensurePolished();
    std::ranges::for_each(item->childItems(), layOut);
    item->ensurePolished();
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

QWidget* Driver::broughtForward(QWidget* widget)
{
    for (QWidget* outer = widget; outer != nullptr; outer = outer->parentWidget()) {
        if (const auto* dock = qobject_cast<QDockWidget*>(outer);
            dock != nullptr && !dock->isFloating() && dock->visibleRegion().isEmpty()) {
            const QPointer<QWidget> kept = widget;
            showTab(dock->windowTitle());
            return kept;
        }
    }
    return widget;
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
    broughtForward(widget(name));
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
    abortTest(QString("The window has no \"%1\"").arg(name));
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
    auto& list = found(qobject_cast<QAbstractItemView*>(broughtForward(widget(view))), view);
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
    for (const auto* dock : m_front->findChildren<QDockWidget*>()) {
        if (dock->isHidden() && dock->toggleViewAction()->isVisible() &&
            dock->windowTitle().startsWith(title)) {
            dock->toggleViewAction()->trigger();
            settle();
            return;
        }
    }
    abortTest(QString("The window has no tab \"%1\"").arg(title));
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
    m_window->workspaces().show(m_workspace);
    settle();
}

} // namespace roam::test
