#include "app/desktop/main_window.h"
#include "app/editor/session.h"
#include "app/editor/time/selection.h"
#include "app/editor/time/snapshot.h"
#include "app/editor/tools/toolbox.h"
#include "app/editor/view/camera.h"
#include "core/engine/breakpoints/condition.h"
#include "core/engine/entities.h"
#include "tests/app/desktop/driver.h"
#include "tests/app/desktop/found.h"

#include <QtTest/qtest_gui.h>

namespace roam::test {

QPoint Driver::positionOf(Point point, double liftTiles)
{
    const render::Projection& projection = session().camera().projection();
    const QPointF inMap =
        projection.toScreen(projection.frame.copyNear(point, projection.centre), liftTiles);
    return widget("MapView")->mapTo(m_window.get(), inMap.toPoint());
}

void Driver::chooseBrush(const QString& id, const QString& searchFor)
{
    press(Qt::CTRL | Qt::Key_F);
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
    if (session().toolbox().brushId() != "city." + type) {
        chooseBrush("city." + type, QString(type).replace('_', ' '));
    }
    dragMap(from.centre(), to.value_or(from).centre());
}

void Driver::toggleOverlay(const QString& label)
{
    clickRow("overlays.list", static_cast<int>(rows("overlays.list").indexOf(label)));
}

void Driver::clickEntity(const QString& id)
{
    click("tool.inspect");

    const EntityId entity = must(parseEntity(id.toStdString(), snapshot().scene()));
    const std::optional<Description> description = describe(snapshot().run.simulation, entity);
    clickAt(positionOf(found(description ? &*description : nullptr, id).where.centre(), 0.5));
}

void Driver::select(const QString& id)
{
    session().selection().select(must(parseEntity(id.toStdString(), snapshot().scene())));
    settle();
}

} // namespace roam::test
