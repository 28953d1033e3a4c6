#pragma once

#include "app/desktop/widgets/workspace.h"
#include "core/sim/drawing/draw_list.h"
#include "core/sim/drawing/plot.h"
#include "tests/support/files.h"
#include "tests/support/test.h"

#include <QKeySequence>
#include <QWidget>

class QAbstractItemModel;
class QMainWindow;
class QQuickItem;

namespace roam::desktop {
class MainWindow;
}
namespace roam::editor {
class Session;
struct Snapshot;
} // namespace roam::editor

namespace roam::test {

/// Works a real main window as a user does: every act is mouse and key events sent to the window,
/// and returns once the window has settled. Models are checked, and warnings fail the test.
class Driver {
public:
    /// The window stays in `workspace` when newMap() makes another map.
    explicit Driver(const QString& file = "example:island",
                    desktop::Workspace workspace = desktop::Workspace::Debug);
    ~Driver();

    desktop::MainWindow& window() { return *m_window; }
    editor::Session& session();
    const editor::Snapshot& snapshot();
    Tick tick();

    /// Makes another window the one whose keys, widgets and menus are meant.
    void turnTo(QMainWindow& window);
    void settle();
    static bool waitUntil(const std::function<bool()>& condition);
    /// Saves the window as NAME.png in the folder that ROAMSCOPE_PICTURES names, if it is set.
    void takeScreenshot(const QString& name);
    /// Saves the middle of the map there too, at the size of the welcome card's pictures.
    void takeThumbnail(const QString& name);

    // The keyboard.
    void press(QKeyCombination key, int times = 1);
    void type(const QString& text);

    // Widgets and QML items, by object name; "outer/inner" looks within a widget. Whatever
    // clicks or reads a widget first brings its panel to the front.
    QWidget* widget(const QString& name);
    QQuickItem* item(const QString& name);
    QPoint positionIn(const QString& name, QPointF share = {0.5, 0.5});
    void click(const QString& name);
    void clickAt(QPoint inWindow, Qt::MouseButton button = Qt::LeftButton,
                 Qt::KeyboardModifiers modifiers = {});
    void dragAt(QPoint from, QPoint to, Qt::MouseButton button = Qt::LeftButton,
                Qt::KeyboardModifiers modifiers = {});
    void clickRow(const QString& view, int row, int column = 0,
                  Qt::MouseButton button = Qt::LeftButton);
    /// Clicks a tab or, if this workspace has that panel closed, opens it from the Window menu.
    void showTab(const QString& title);
    /// Opens a menu of the menu bar, then chooses from it and its submenus.
    void chooseFromMenu(const QStringList& path);
    void chooseFromPopup(const QStringList& path);
    /// Replaces a field's text and presses Return; in a list of choices, picks that one.
    void enter(const QString& name, const QString& text);
    void dropFile(const std::string& path);

    /// Has `answer` deal with the next dialog, which the next act opens.
    void whenAsked(std::function<void(QWidget& dialog)> answer);
    /// Without this, a dialog that has no answer waiting fails the test.
    void cancelUnexpectedDialogs() { m_toleratesDialogs = true; }
    void whenAskedForFile(const std::string& path);
    /// File > New, choosing "city", "world" or "chart".
    void newMap(const QString& kind);

    // The map.
    QPoint positionOf(Point point, double liftTiles = 0);
    void chooseBrush(const QString& id, const QString& searchFor);
    void hover(Point point);
    void clickMap(Point point, Qt::KeyboardModifiers modifiers = {});
    void startDrag(Point from, Point to);
    void endDrag();
    void dragMap(Point from, Point to);
    /// Chooses a city brush by its type's name, and clicks or drags it.
    void build(const QString& type, Tile from, std::optional<Tile> to = {});
    /// `label` is as in the list: "Streaming · Chunk grids".
    void toggleOverlay(const QString& label);
    /// Clicks an entity where it is drawn, with the Inspect tool.
    void clickEntity(const QString& id);
    /// Selects an entity without a click, for one that is hidden or out of view.
    void select(const QString& id);

    // What the window shows.
    QString text(const QString& name);
    /// All that a QML item and its children show.
    QString wordsIn(const QString& name);
    QString pointerTip();
    /// The inspector's answer and its workings.
    QString explanation();
    /// A row of the inspector, by its label.
    QString field(const QString& label);
    /// Clears the selection, and returns a row of the inspector's totals of the modules.
    QString summary(const QString& label);
    QStringList rows(const QString& view, int column = 0);
    const Plot& plot(const QString& id);
    /// The hash that Debug shows.
    QString hash();
    QString legends();
    DrawList drawn();

private:
    /// Clicks the tab of the panel that holds a widget, or opens that panel, if it is not in front.
    QWidget* broughtForward(QWidget* widget);

    std::unique_ptr<desktop::MainWindow> m_window;
    QMainWindow* m_front = nullptr;
    desktop::Workspace m_workspace;
    QPoint m_pointer;
    bool m_toleratesDialogs = false;
    QList<std::function<void(QWidget&)>> m_answers;
    QList<const QWidget*> m_answering;
};

} // namespace roam::test
