#include "core/modules/trace/formats/trace_reader.h"
#include "tests/core/modules/trace/played.h"

#include <QStringEncoder>

using namespace roam;
using namespace roam::test;

class TestTraceReading : public QObject {
    Q_OBJECT

    static QString refusalOf(const QByteArray& bytes)
    {
        trace::TraceReader reader;
        return failureOf(
            reader.read(bytes.toStdString()).and_then([&] { return reader.finish(); }));
    }

private Q_SLOTS:
    void anInstantBelongsToTheFirstTickAtOrAfterIt()
    {
        for (Tick tick = 0; tick < 100'000; ++tick) {
            const double seconds = static_cast<double>(tick) / 60;
            QCOMPARE(trace::tickOf(seconds), tick);
            QCOMPARE(trace::tickOf(seconds + 1e-6), tick + 1);
            QCOMPARE(trace::tickOf(seconds - 1e-6), tick);
            QCOMPARE(trace::tickOf(QString::number(seconds, 'f', 6).toDouble()), tick);
        }
    }

    void popsAreJudgedAfterTheWholeInstant()
    {
        const Played play(traceOf({
            "{`t`: 5, `camera`: [0, 0, 10, 10]}",
            "{`t`: 5, `id`: `a1`, `x`: 1, `y`: 1}",  // The first instant has no pop-in.
            "{`t`: 6, `id`: `a2`, `x`: 0, `y`: 0}",  // The near edges are on screen,
            "{`t`: 6, `id`: `a3`, `x`: 10, `y`: 0}", // and the far ones are not.
            "{`t`: 6, `id`: `a4`, `x`: 1, `y`: 1}",
            "{`t`: 6, `id`: `a4`, `awake`: false}",
            "{`t`: 6, `id`: `me`, `x`: 1, `y`: 1}",
            "{`t`: 6, `id`: `me`, `kind`: `player`}",
            "{`t`: 7, `id`: `a3`, `gone`: true}",
            "{`t`: 7, `id`: `a3`, `x`: 9}",
            "{`t`: 8, `id`: `a4`, `awake`: true}",
            "{`t`: 8, `camera`: [5, 5, 10, 10]}",
            "{`t`: 9.001, `id`: `a5`, `x`: 6, `y`: 6}",
            "{`t`: 9.002, `id`: `a5`, `awake`: false}",
        }));
        QCOMPARE(
            play.events(),
            QStringList({"360 entity:2 pops in on screen", "420 entity:3 pops out on screen",
                         "541 entity:5 pops in on screen", "541 entity:5 pops out on screen"}));
    }

    void aBadLineLosesOnlyItself_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("{`t`: 9, `id`: `a`, `x`: nan}") << "it is not a JSON object";
        QTest::newRow("[1]") << "it is not a JSON object";
        QTest::newRow("{`id`: `a`, `x`: 5}") << "it has no t";
        QTest::newRow("{`t`: 0.5, `id`: `a`, `x`: 5}") << "t falls from 1 to 0.5";
        QTest::newRow("{`t`: 1.7e9, `id`: `a`, `x`: 5}") << "t is over ten years";
        QTest::newRow("{`t`: 9, `id`: `a`, `x`: 5, `y`: `far`}") << "y must be a number";
        QTest::newRow("{`t`: 9, `id`: `a`, `x`: 1e300}") << "a coordinate is beyond";
        QTest::newRow("{`t`: 9, `id`: `a`, `awake`: 2}") << "awake must be true or false";
        QTest::newRow("{`t`: 9, `camera`: [1, 2, 3]}") << "camera must be [x, y, width, height]";
        QTest::newRow("{`t`: 9, `camera`: [1, 2, -3, 4]}") << "a rectangle has a negative";
        QTest::newRow("{`t`: 9, `metric`: `ms`}") << "a metric needs a value";
        QTest::newRow("{`t`: 9, `x`: 5}") << "it has no id";
    }
    void aBadLineLosesOnlyItself()
    {
        QFETCH(const QString, cause);
        const QByteArray first = "{`t`: 1, `id`: `a`, `x`: 1, `y`: 2}";
        const QByteArray last = "{`t`: 2, `id`: `a`, `y`: 3}";
        const Played play(traceOf({first, QTest::currentDataTag(), last}));
        QCOMPARE(play.warnings.size(), 1);
        ROAM_CONTAINS(play.warnings[0], "line 3 is skipped: " + cause);
        QCOMPARE(play.at(600).hash(), Played(traceOf({first, last})).at(600).hash());
    }

    void whatIsLeftOutIsSaid()
    {
        QByteArray bytes = traceOf({"{`t`: 0, `id`: `a1`, `x`: 1, `y`: 2, `path`: [1, 2]}"});
        bytes.replace(": 1}", ": 1, `map`: `forest.tmx`}").append("{`t`: 1, `id`: `a1`, `x`: 7}");
        const Played play(bytes.replace('`', '"'));
        QCOMPARE(play.warnings.size(), 3);
        ROAM_CONTAINS(play.warnings[0], ": path");
        ROAM_CONTAINS(play.warnings[1], "line 3 is left out");
        ROAM_CONTAINS(play.warnings[2], "forest.tmx: there is no such file");
        QCOMPARE(play.field("entity:1", "x", 600), Value(1.0));
    }

    void textStaysTextAndNamesCanBeTyped()
    {
        const Played play(traceOf({
            "{`t`: 0, `id`: 7, `kind`: `Dire Wolf`, `Hit.Points`: 3, `on_screen`: `no`}",
            "{`t`: 0, `id`: 7, `says`: `<b>%1</b>`, `code`: `007`}",
            "{`t`: 1, `event`: `pop_in`, `id`: 7, `text`: `%2`, `value`: 4}",
        }));
        QCOMPARE(play.field("dire_wolf:7", "hit_points", 0), Value(3.0));
        QCOMPARE(play.field("dire_wolf:7", "game_on_screen", 0), Value("no"));
        QCOMPARE(play.field("dire_wolf:7", "says", 0), Value("<b>%1</b>"));
        QCOMPARE(play.field("dire_wolf:7", "code", 0), Value("007"));
        QCOMPARE(play.field("dire_wolf:7", "x", 0), Value());
        QCOMPARE(play.events(), QStringList{"60 dire_wolf:7 game_pop_in: %2 (value: 4)"});
    }

    void theGroundHoldsNegativePlaces()
    {
        const Played play(QByteArray("t,id,x,y\n0,a,-300,-2\n1,a,40,900\n"));
        const EntityId entity = must(parseEntity("entity:1", play.scenario.scene));
        for (const Tick tick : {0, 60}) {
            QVERIFY(play.scenario.scene.world.bounds().box().contains(
                describe(play.at(tick), entity)->where.min));
        }
        QCOMPARE(play.field("entity:1", "x", 0), Value(-300.0));
    }

    void csvAsPeopleSaveIt_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QByteArray clean = "t,id,x,y,kind,awake,hp,says\n"
                                 "0,w1,1.5,2,wolf,false,12,\"a \"\"b\"\", c\"\n"
                                 "0.5,w1,3,,,1,,\n";
        QTest::newRow("clean") << clean;
        QTest::newRow("mark and CRLF") << "\xef\xbb\xbf" + QByteArray(clean).replace("\n", "\r\n");
        QTest::newRow("CR") << QByteArray(clean).replace('\n', '\r');
        QTest::newRow("title and blanks") << "My play\n" + QByteArray(clean).replace("\n", "\n\n");
        QTest::newRow("UTF-16") << QByteArray(QStringEncoder(
            QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString::fromUtf8(clean)));
        QTest::newRow("French") << QByteArray("Y;X;ID;T;Says;HP;Awake;Kind\n"
                                              "2;1,5;w1;0;\"a \"\"b\"\", c\";12;FALSE;wolf\n"
                                              ";3;w1;0,5;;;TRUE;\n;;;;;;;\n");
    }
    void csvAsPeopleSaveIt()
    {
        QFETCH(const QByteArray, bytes);
        const Played json(
            traceOf({"{`t`: 0, `id`: `w1`, `kind`: `wolf`, `x`: 1.5, `y`: 2, `awake`: false}",
                     "{`t`: 0, `id`: `w1`, `hp`: 12, `says`: `a \\`b\\`, c`}",
                     "{`t`: 0.5, `id`: `w1`, `x`: 3, `awake`: true}"}));
        const Played csv(bytes);
        QCOMPARE(csv.warnings, QStringList());
        for (const Tick tick : {0, 29, 30}) {
            QCOMPARE(csv.at(tick).hash(), json.at(tick).hash());
        }
    }

    void aCsvNumberIsNotGuessedAt()
    {
        const Played play(QByteArray("t,id,x,y\n0,a,1,1\n1,a,\"1,234\",1\n2,a,1,5,2\n3,a,7\n"
                                     "4,\"b,1,1\n"));
        QCOMPARE(play.warnings.size(), 4);
        ROAM_CONTAINS(play.warnings[0], "could mark thousands");
        QCOMPARE(play.field("entity:1", "x", 600), Value(1.0));
    }

    void limitsAreRefusedAtOnce()
    {
        for (const QByteArray row : {"{`t`: 0, `id`: `a`, `f#`: 1}", "{`t`: 0, `event`: `e#`}",
                                     "{`t`: 0, `metric`: `m#`, `value`: 1}"}) {
            QByteArrayList rows;
            for (int i = 0; i < 300; ++i) {
                rows << QByteArray(row).replace('#', QByteArray::number(i));
            }
            QCOMPARE(refusalOf(traceOf(rows.first(256))), "(no error)");
            ROAM_CONTAINS(refusalOf(traceOf(rows)), "line 258: a trace has at most 256");
        }
        ROAM_CONTAINS(refusalOf(traceOf({}) + QByteArray((1 << 20) + 1, 'a')),
                      "line 3: a line of a trace is at most 1 MiB");

        trace::TraceBuilder builder;
        for (int i = 0; i <= 1'000'000; ++i) {
            const std::string id = std::to_string(i);
            QCOMPARE(builder.add({.id = id}).has_value(), i < 1'000'000);
        }
    }

    void aBadHeaderIsRefused()
    {
        ROAM_CONTAINS(refusalOf(traceOf({}).replace(": 1", ": 2")), "a newer Roamscope");
        ROAM_CONTAINS(refusalOf(traceOf({}).replace(": 1", ": 1, \"units_per_tile\": 0")),
                      "line 1: units_per_tile must be");
        ROAM_CONTAINS(refusalOf("t,id,x,y,X\n"), "two columns are called");
        ROAM_CONTAINS(refusalOf("t,id,x,y\nnoon,a,1,1\n"), "line 2: t must be a number");
    }
};

ROAM_TEST(TestTraceReading)
#include "test_trace_reading.moc"
