#include "app/desktop/main_window.h"
#include "app/editor/session.h"
#include "app/editor/time/clock_model.h"
#include "app/editor/time/selection.h"
#include "app/editor/view/camera.h"
#include "app/editor/view/map_content.h"
#include "app/plots/plot_view.h"
#include "tests/app/desktop/driver.h"
#include "tests/app/desktop/found.h"

#include <QAbstractItemView>
#include <QQuickItem>

namespace roam::test {

QString Driver::wordsIn(const QString& name)
{
    settle();
    QStringList words;
    for (QList<QQuickItem*> left{&found(item(name), qPrintable(name))}; !left.isEmpty();) {
        const QQuickItem* next = left.takeFirst();
        if (const QString text = next->property("text").toString();
            next->isVisible() && !text.isEmpty()) {
            words << text;
        }
        left = next->childItems() + left;
    }
    return words.join(' ');
}

QString Driver::text(const QString& name)
{
    broughtForward(widget(name));
    const QObject* named = widget(name);
    return found(named != nullptr ? named : item(name), name).property("text").toString();
}

QString Driver::pointerTip()
{
    return (text("pointerTipTitle") + '\n' + text("pointerTipText")).trimmed();
}

QString Driver::explanation()
{
    return text("inspector.answer") + text("inspector.workings");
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
        *found(qobject_cast<QAbstractItemView*>(broughtForward(widget(view))), view).model();
    QStringList texts;
    for (int row = 0; row < model.rowCount(); ++row) {
        const QModelIndex index = model.index(row, column);
        const QVariant spoken = index.data(Qt::AccessibleTextRole);
        texts << (spoken.isValid() ? spoken : index.data()).toString();
    }
    return texts;
}

const Plot& Driver::plot(const QString& id)
{
    return found(qobject_cast<plots::PlotView*>(widget("plot." + id + ".view")), id).plot();
}

QString Driver::hash()
{
    const bool isShown = m_window->windowActions().debug->isChecked();
    return (isShown ? text("status.hash") : session().clock().hashText()).section(' ', 1);
}

QString Driver::legends()
{
    m_window->screenshot(); // The legends depend on what was last drawn.
    QString words;
    QDebug(&words) << session().mapContent().legends();
    return words;
}

DrawList Driver::drawn()
{
    return session().mapContent().draw(session().camera().projection().viewport()).list;
}

} // namespace roam::test
