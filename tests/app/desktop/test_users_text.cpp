#include "app/desktop/main_window.h"
#include "app/editor/document/document.h"
#include "app/editor/time/edit_dispatcher.h"
#include "app/editor/time/selection.h"
#include "app/editor/time/snapshot.h"
#include "core/document/format_detection.h"
#include "core/document/open.h"
#include "core/engine/breakpoints/condition.h"
#include "core/engine/entities.h"
#include "core/modules/city/model/design.h"
#include "core/modules/sail/race/edits.h"
#include "tests/app/desktop/answers.h"
#include "tests/support/built_in.h"

#include <QAbstractItemView>
#include <QAction>
#include <QLabel>
#include <QQuickItem>
#include <QQuickWidget>
#include <QTextDocumentFragment>

using namespace roam;
using namespace roam::test;

namespace {

/// What a reader sees of text in that format.
QString asSeen(const QString& text, Qt::TextFormat format = Qt::AutoText)
{
    const bool isMarkup =
        format == Qt::AutoText ? Qt::mightBeRichText(text) : format != Qt::PlainText;
    return isMarkup ? QTextDocumentFragment::fromHtml(text).toPlainText() : text;
}

void readItem(const QQuickItem& item, QStringList& seen)
{
    if (item.inherits("QQuickText")) {
        seen << asSeen(item.property("text").toString(),
                       static_cast<Qt::TextFormat>(item.property("textFormat").toInt()));
    }
    seen << asSeen(item.property("tip").toString());
    for (const QQuickItem* child : item.childItems()) {
        readItem(*child, seen);
    }
}

void readModel(const QAbstractItemModel& model, QStringList& seen)
{
    for (int row = 0; row < model.rowCount(); ++row) {
        for (int column = 0; column < model.columnCount(); ++column) {
            const QModelIndex cell = model.index(row, column);
            seen << cell.data().toString() << asSeen(cell.data(Qt::ToolTipRole).toString());
        }
    }
}

/// All the text that a window shows or has ready: labels, lists, menus, tooltips and QML.
QStringList textOf(const QWidget& window)
{
    QStringList seen;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        seen << asSeen(widget->toolTip());
        for (const QAction* action : widget->actions()) {
            seen << action->iconText()
                 << (action->toolTip() == action->iconText() ? QString()
                                                             : asSeen(action->toolTip()));
        }
        if (const auto* label = qobject_cast<const QLabel*>(widget)) {
            seen << asSeen(label->text(), label->textFormat());
        } else if (const auto* list = qobject_cast<const QAbstractItemView*>(widget)) {
            readModel(*list->model(), seen);
        } else if (const auto* view = qobject_cast<const QQuickWidget*>(widget)) {
            readItem(*view->rootObject(), seen);
        }
    }
    return seen;
}

} // namespace

class TestUsersText : public QObject {
    Q_OBJECT

    Scratch m_scratch;

private Q_SLOTS:
    void aNameStaysText_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("inCsv");
        QTest::newRow("markup") << "<b>x</b>" << QByteArray("<b>x</b>zq");
        QTest::newRow("formula") << "=1+1" << QByteArray("'=1+1zq");
        QTest::newRow("sql") << "'); --" << QByteArray("\"'); --zq\"");
        QTest::newRow("qt") << "r&d %2 &lt;" << QByteArray("\"r&d %2 &lt;zq\"");
    }
    void aNameStaysText()
    {
        // The ending marks each place where the name shows, whatever has become of the rest.
        const QString mark = "zq";
        QFETCH(QString, name);
        name += mark;
        Driver user;
        const auto checkShown = [&](int minPlaces) {
            const QStringList places = textOf(user.window()).filter(mark);
            QVERIFY2(places.size() >= minPlaces, qPrintable(places.join('\n')));
            for (const QString& place : places) {
                QVERIFY2(place.count(name) == place.count(mark), qPrintable(place));
            }
        };

        user.showTab("Settings");
        user.enter("map.name", name);
        user.enter("city.new_type", "Well");
        user.enter("city.type.well.label", name);
        user.enter("city.type.well.sends", "Water carrier");
        user.session().editDispatcher().apply(
            sail::edit(sail::ChangeBoat{.boat = 1, .newName = name.toStdString()}),
            EditMode::Design);
        user.chooseBrush("city.well", mark);
        user.clickMap({78.5, 76.5});
        user.showTab("Problems");
        user.showTab("Events");
        user.press(Qt::Key_Period, 100);
        checkShown(4); // The settings, the palette, its tooltip, and the problem of its road.
        user.clickEntity("building:78,76");
        QCOMPARE(user.text("inspector.title"), name);
        checkShown(5);
        user.session().selection().select(must(parseEntity("boat:1", user.snapshot().scene())));
        user.settle();
        checkShown(5);
        ROAM_CONTAINS(user.window().windowTitle(), name);

        QString question;
        willAnswer(user, "Cancel", &question);
        user.press(Qt::CTRL | Qt::Key_Q);
        ROAM_CONTAINS(question, name);

        QFETCH(const QByteArray, inCsv);
        user.whenAskedForFile(m_scratch.path("results.csv"));
        user.chooseFromMenu({"File", "Export", "Results as CSV…"});
        ROAM_CONTAINS(QString(m_scratch.read("results.csv")), QString(',' + inCsv + ','));
        QFile::remove(asQString(m_scratch.path("results.csv")));
        user.whenAskedForFile(m_scratch.path("plot.csv"));
        user.click("plot.tracks.csv");
        ROAM_CONTAINS(QString(m_scratch.read("plot.csv")), QString('\n' + inCsv + ','));
        QFile::remove(asQString(m_scratch.path("plot.csv")));

        for (const QString suffix : {".roam", ".roamdb", ".tmx"}) {
            const std::string path = m_scratch.path(QTest::currentDataTag() + suffix);
            if (isDocument(formatForName(builtInRegistry(), path))) {
                user.whenAskedForFile(path);
                user.press(Qt::CTRL | Qt::SHIFT | Qt::Key_S);
            } else {
                must(saveScenario(user.session().document().revision().scenario(), path));
            }
            const Scene saved = must(openScenario(path)).scene;
            QCOMPARE(asQString(saved.design<city::Design>().catalogue->find("well")->title()),
                     name);
        }
    }
};

ROAM_TEST(TestUsersText)
#include "test_users_text.moc"
