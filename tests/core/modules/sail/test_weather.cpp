#include "core/modules/sail/formats/grib/flow_collector.h"
#include "core/modules/sail/formats/grib/grib.h"
#include "core/modules/sail/formats/sail_import.h"
#include "core/modules/sail/race/weather_files.h"
#include "core/modules/sail/views/views.h"
#include "tests/core/modules/sail/grib_samples.h"
#include "tests/core/modules/sail/regatta.h"
#include "tests/support/files.h"
#include "tests/support/run_cli.h"
#include "tests/support/test.h"

using namespace roam;
using namespace roam::sail;
using namespace roam::test;

namespace {

constexpr double knotsInOneMs = 1.9438445;
constexpr LatLon midGrid{10.5, 21};

std::vector<double> everywhere(double value)
{
    return std::vector(6, value);
}

GribKeys runOf(long day, long hour, long stepH = 0)
{
    return {{"dataDate", 20'260'100 + day}, {"dataTime", 100 * hour}, {"forecastTime", stepH}};
}

GribKeys waterAt(long depthM)
{
    return {{"discipline", 10},
            {"parameterCategory", 1},
            {"typeOfFirstFixedSurface", 160},
            {"scaledValueOfFirstFixedSurface", depthM}};
}

GribKeys ensembleMember(long number)
{
    return {{"productDefinitionTemplateNumber", 1},
            {"typeOfEnsembleForecast", number == 0 ? 1 : 3},
            {"perturbationNumber", number}};
}

GribKeys ensembleMean()
{
    return {{"productDefinitionTemplateNumber", 2}, {"derivedForecast", 0}};
}

/// An even eastward flow for six hours from the start of a run.
QByteArray sixHoursOf(double speedMs, long day, long hour, const GribKeys& keys = {})
{
    return eastwardWind(everywhere(speedMs), keys + runOf(day, hour)) +
           eastwardWind(everywhere(speedMs), keys + runOf(day, hour, 6));
}

/// A chart with no coast, on 1 January 2026, whose boat sails east across the samples' grid.
Scene sceneOnGrid()
{
    RaceDesign design = steadyRace();
    design.boats = {boatOn(90, {10.5, 20.1})};
    Scene scene = chartWith(design);
    scene.startUtc = must(parseUtc("2026-01-01T00:00Z"));
    return scene;
}

double windMs(const WindField& field, Tick tick = 0)
{
    return field.at(midGrid, tick).speedKn / knotsInOneMs;
}

QString problemTexts(const Scene& scene)
{
    QStringList texts;
    for (const Problem& problem : courseWarnings(scene, {})) {
        texts << asQString(problem.text);
    }
    return texts.join('\n');
}

} // namespace

class TestWeather : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    Result<Forecast> forecastOf(const QByteArray& bytes)
    {
        return readForecast(m_scratch.write("w.grb", bytes));
    }

    Point currentMs(const QByteArray& bytes, LatLon place = midGrid)
    {
        const Forecast forecast = must(forecastOf(bytes));
        return forecast.currentAt(place, forecast.firstTime()).flowKn * (1 / knotsInOneMs);
    }

    /// Imports a file as a drop does, and gives what the user is told.
    QString drop(Scene& scene, const char* name, const QByteArray& bytes)
    {
        QStringList told;
        must(importSailFile(scene, m_scratch.write(name, bytes), [&](const Message& note) {
            told << asQString(note);
        })).applyTo(scene);
        return told.join('\n');
    }

private Q_SLOTS:
    void aCurrentFlowsTowardsItsDirection()
    {
        const Point flow = currentMs(gribField(0, everywhere(30), waterAt(0)) +
                                     gribField(1, everywhere(2), waterAt(0)));
        ROAM_NEAR(flow.x, 1, 1e-5);
        ROAM_NEAR(flow.y, std::sqrt(3), 1e-5);
        ROAM_NEAR((Current{flow}.towardsDeg()), 30, 1e-4);
        const GribKeys surface = waterAt(0) + GribKeys{{"parameterCategory", 3}};
        ROAM_NEAR(currentMs(gribField(14, everywhere(1), surface) +
                            gribField(15, everywhere(-2), surface))
                      .y,
                  -2, 1e-5);
    }

    void theShallowestCurrentIsUsed()
    {
        const auto at = [](long depthM) {
            return eastwardWind(everywhere(static_cast<double>(depthM) / 10), waterAt(depthM));
        };
        ROAM_NEAR(currentMs(at(20) + at(2) + at(10) + at(100)).x, 0.2, 1e-5);
        ROAM_CONTAINS(failureOf(forecastOf(at(100))), "more than 30 m down");
    }

    void landIsLeftOutOfACurrent()
    {
        const QByteArray file = eastwardWind({1, 9999, 9999, 2, 9999, 9999}, waterAt(0));
        ROAM_NEAR(currentMs(file, {10.5, 20.9}).x, 1.5, 1e-3);
        const Forecast forecast = must(forecastOf(file));
        const Current ashore = forecast.currentAt({10.5, 21.5}, forecast.firstTime());
        QVERIFY(ashore.cover == Cover::Masked && ashore.flowKn == Point());
    }

    void currentsThatCannotBeReadDoNotCostTheWind()
    {
        const QByteArray half = gribField(2, everywhere(1), waterAt(0) + runOf(1, 0));
        Scene scene = sceneOnGrid();
        ROAM_CONTAINS(drop(scene, "half.grb", sixHoursOf(5, 1, 0) + half), "lacks its V");
        QVERIFY(!Race::of(scene).wind.hasCurrents());
        ROAM_CONTAINS(problemTexts(scene), "half.grb: its currents are left out");
        ROAM_CONTAINS(failureOf(forecastOf(half)), "its currents cannot be read");
    }

    void currentsAloneGoWithBuiltInWind()
    {
        Scene scene = sceneOnGrid();
        const std::uint64_t without = Race::of(scene).digest();
        QCOMPARE(drop(scene, "tide.grb",
                      eastwardWind(everywhere(1), waterAt(0) + runOf(1, 0)) +
                          eastwardWind(everywhere(-2), waterAt(0) + runOf(1, 0, 6))),
                 "");
        const WindField field = Race::of(scene).wind;
        QVERIFY(field.hasCurrents() && !field.forecast && Race::of(scene).digest() != without);
        ROAM_NEAR(field.currentAt(midGrid, 3 * hours).x, -0.5 * knotsInOneMs, 1e-5);
        QVERIFY(field.currentAt(midGrid, 7 * hours) == Point());
        QVERIFY(field.currentAt({0, 0}, 0) == Point());
        ROAM_CONTAINS(windText(Regatta(scene).context(), scene.frame.toMap(midGrid)),
                      "Current 1.9 kn towards 090°");
    }

    void stillWaterIsNeverAssumedInSilence()
    {
        Scene scene = sceneOnGrid();
        drop(scene, "set.grb", sixHoursOf(0.5, 1, 0, waterAt(0)));
        const auto withFinishAt = [&](double lon) {
            scene.editDesign<RaceDesign>().gates = {{.from = {10.9, lon}, .to = Place{10.1, lon}}};
            return problemTexts(scene);
        };
        QCOMPARE(withFinishAt(20.3), "");
        ROAM_CONTAINS(withFinishAt(21.9), "The currents have run out, so still water is assumed");
        ROAM_CONTAINS(withFinishAt(23), "outside the currents' area");
        scene.startUtc -= 3600;
        ROAM_CONTAINS(withFinishAt(20.3), "The currents have not begun");
    }

    void membersAreNumberedWithoutTheMean_data()
    {
        QTest::addColumn<QList<int>>("inFile");
        QTest::addColumn<QList<int>>("members");
        // Each blows at 10 m/s more than its number, and the mean is -1.
        QTest::newRow("control") << QList{7, -1, 0, 2} << QList{0, 2, 7};
        QTest::newRow("mean") << QList{7, -1, 2} << QList{-1, 2, 7};
        QTest::newRow("neither") << QList{7, 2} << QList{2, 7};
    }

    void membersAreNumberedWithoutTheMean()
    {
        QFETCH(const QList<int>, inFile);
        QFETCH(const QList<int>, members);
        Scene oneFile = sceneOnGrid();
        Scene fileEach = sceneOnGrid();
        QByteArray all;
        for (const int number : inFile) {
            const QByteArray bytes =
                sixHoursOf(10 + number, 1, 0, number < 0 ? ensembleMean() : ensembleMember(number));
            drop(fileEach, qPrintable(QString::number(number)), bytes);
            all += bytes;
        }
        drop(oneFile, "all.grb", all);
        for (const Scene& scene : {oneFile, fileEach}) {
            const WindField field = Race::of(scene).wind;
            QCOMPARE(field.memberCount(), members.size());
            for (int i = 0; i < members.size(); ++i) {
                ROAM_NEAR(windMs(field.varied({.member = i}), hours), 10 + members[i], 1e-5);
            }
        }
    }

    void aLargeEnsembleLosesItsLastMembersOnly()
    {
        const auto keptWithRoomFor = [](std::int64_t nodes) {
            grib::FlowCollector collector(grib::Medium::Air, nodes);
            for (const long stepH : {0, 6}) {
                for (const long number : {3, 1, 0, 2}) {
                    for (const grib::Part part : {grib::Part::U, grib::Part::V}) {
                        const QByteArray bytes =
                            gribField(static_cast<long>(part), everywhere(1),
                                      ensembleMember(number) + runOf(1, 0, stepH));
                        must(collector.take(grib::GribMessage(codes_handle_new_from_message_copy(
                                                nullptr, bytes.data(), bytes.size())),
                                            part));
                    }
                }
            }
            QList<long> ranks;
            for (const auto& grid : must(collector.finish())) {
                ranks << grid->memberRank;
            }
            return std::pair(ranks, collector.hasDroppedMembers());
        };
        QCOMPARE(keptWithRoomFor(48), std::pair(QList<long>{0, 0, 3, 3, 4, 4, 5, 5}, false));
        QCOMPARE(keptWithRoomFor(30), std::pair(QList<long>{0, 0, 3, 3}, true));
        QCOMPARE(keptWithRoomFor(1), std::pair(QList<long>{0, 0}, true));
    }

    void weatherMayBeScaledOrLate()
    {
        const WindField lows({.kind = Weather::Kind::Lows}, 3);
        const Wind varied = lows.varied({.scale = 1.25, .lateS = 3600}).at({50, -20}, 5 * hours);
        QCOMPARE(varied.speedKn, 1.25 * lows.at({50, -20}, 4 * hours).speedKn);
        QCOMPARE(varied.fromDeg, lows.at({50, -20}, 4 * hours).fromDeg);
        QCOMPARE(lows.memberCount(), 1);

        Scene scene = sceneOnGrid();
        drop(scene, "wind.grb", sixHoursOf(5, 1, 0));
        const WindField field = Race::of(scene).wind;
        QCOMPARE(field.varied({.lateS = 60}).at(midGrid, 0).cover, Cover::TooEarly);
        QCOMPARE(field.varied({.lateS = -60}).at(midGrid, 6 * hours).cover, Cover::TooLate);
    }

    void acrossFilesTheFinestGridWinsAndThenTheNewestRun()
    {
        const GribKeys wide{{"latitudeOfFirstGridPoint", 15'000'000},
                            {"longitudeOfLastGridPoint", 30'000'000}};
        Scene scene = sceneOnGrid();
        QCOMPARE(drop(scene, "new.grb", sixHoursOf(2, 1, 0) + sixHoursOf(3, 1, 3)), "");
        ROAM_CONTAINS(drop(scene, "old.grb", sixHoursOf(4, 1, 0)),
                      "joined to the forecast of new.grb");
        drop(scene, "wide.grb", sixHoursOf(9, 1, 5, wide));
        const WindField field = Race::of(scene).wind;
        ROAM_NEAR(windMs(field, hours), 4, 1e-5);
        ROAM_NEAR(windMs(field, 6 * hours), 3, 1e-5);
        ROAM_NEAR(windMs(field, 10 * hours), 9, 1e-5);
        QCOMPARE(Race::of(scene).wind.forecast, field.forecast);

        drop(scene, "old.grb", sixHoursOf(6, 1, 0));
        QCOMPARE(scene.design<RaceDesign>().weather.forecastFiles().size(), 3U);
        ROAM_NEAR(windMs(Race::of(scene).wind, hours), 6, 1e-5);
        removeGribFile(scene, m_scratch.path("new.grb")).applyTo(scene);
        QCOMPARE(scene.design<RaceDesign>().weather.file, m_scratch.path("old.grb"));
        ROAM_NEAR(windMs(Race::of(scene).wind, 6 * hours), 6, 1e-5);
    }

    void filesOfOneStepEachAreJoinedButModelsDoNotTakeTurns()
    {
        Scene scene = sceneOnGrid();
        QCOMPARE(drop(scene, "f0.grb", eastwardWind(everywhere(2), runOf(1, 0))), "");
        QCOMPARE(drop(scene, "f3.grb", eastwardWind(everywhere(8), runOf(1, 0, 3))), "");
        ROAM_NEAR(windMs(Race::of(scene).wind, hours), 4, 1e-5);
        drop(scene, "other_model.grb", sixHoursOf(20, 1, 0));
        ROAM_NEAR(windMs(Race::of(scene).wind, 3 * hours), 20, 1e-5);
    }

    void aDroppedFileMovesTheStartOnlyIfItIsOutOfReach()
    {
        Scene scene = sceneOnGrid();
        drop(scene, "first.grb", sixHoursOf(5, 1, 0));
        QCOMPARE(drop(scene, "next.grb", sixHoursOf(5, 1, 12)), "");
        QCOMPARE(drop(scene, "tide.grb", sixHoursOf(1, 9, 0, waterAt(0))), "");
        QCOMPARE(utcText(scene.startUtc), "2026-01-01T00:00:00Z");
        ROAM_CONTAINS(drop(scene, "later.grb", sixHoursOf(5, 20, 0)), "now starts at 2026-01-20");
        QCOMPARE(utcText(scene.startUtc), "2026-01-20T00:00:00Z");

        scene.editDesign<RaceDesign>().weather.kind = Weather::Kind::Steady;
        ROAM_CONTAINS(drop(scene, "fresh.grb", sixHoursOf(5, 20, 0)),
                      "takes the place of first.grb");
        QCOMPARE(scene.design<RaceDesign>().weather.forecastFiles().size(), 1U);
    }

    void documentsKeepTheirFilesByRelativePaths()
    {
        m_scratch.write("a.grb", sixHoursOf(5, 1, 0));
        m_scratch.write("b.grb", sixHoursOf(5, 1, 6));
        m_scratch.write("c.grb", sixHoursOf(1, 1, 0, waterAt(0)));
        const auto converted = [&](const QByteArray& weather) {
            const std::string path = m_scratch.write(
                "in.roam",
                R"({"format": "roamscope", "version": 1, "map": "chart", "modules": {"sail":
                {"rules": {"coast": "none"}, "weather": {)" +
                    weather + "}}}}");
            const Outcome outcome = runCli({"convert", path, m_scratch.path("out.roam")});
            return outcome.status == 0 ? QString(m_scratch.read("out.roam")) : outcome.err;
        };
        const QString several = converted(R"("file": "a.grb", "more_files": [{"file": "b.grb"}],
                                             "current_files": [{"file": "c.grb"}])");
        QVERIFY2(several.contains("\"b.grb\"") && several.contains("\"c.grb\""),
                 qPrintable(several));
        const QString one = converted(R"("file": "a.grb")");
        QVERIFY(one.contains("\"a.grb\"") && !one.contains("_files"));
        ROAM_CONTAINS(converted(R"("file": "c.grb")"),
                      "c.grb: the file holds no wind, only currents");
        ROAM_CONTAINS(converted(R"("current_files": [{"file": "a.grb"}])"), "holds no currents");
        ROAM_CONTAINS(converted(R"("more_files": [{"file": "a.grb"}])"), "belongs under \"file\"");
    }

    void commandsTakeSeveralFiles()
    {
        const std::string first = m_scratch.write("a.grb", sixHoursOf(5, 1, 0));
        const std::string second = m_scratch.write("b.grb", sixHoursOf(10, 1, 6));
        const std::string tide = m_scratch.write("c.grb", sixHoursOf(-1, 1, 3, waterAt(0)));
        const Value found = runCli({"wind", first, second, tide, "--at", "10.5,21", "--time",
                                    "2026-01-01T07:00Z", "--json"})
                                .json();
        ROAM_NEAR(found["speed_kn"].number().value(), 10 * knotsInOneMs, 1e-5);
        ROAM_NEAR(found["current_kn"].number().value(), knotsInOneMs, 1e-5);
        ROAM_NEAR(found["current_to_deg"].number().value(), 270, 1e-5);
        const Value alone = runCli({"wind", tide, "--at", "10.5,21", "--json"}).json();
        QVERIFY(alone["speed_kn"].isNull() && !alone["current_kn"].isNull());

        const auto sailIn = [](const std::vector<std::string>& winds) {
            std::vector<std::string> arguments{"sail",    "--polar", "cruiser", "--from", "10.5,21",
                                               "--pilot", "twa:20",  "--coast", "none",   "--step",
                                               "1h",      "--for",   "11h"};
            for (const std::string& wind : winds) {
                arguments.insert(arguments.end(), {"--wind", wind});
            }
            return runCli(arguments);
        };
        const Outcome joined = sailIn({first, second, tide});
        QCOMPARE(csvRows(joined.out).size(), 11);
        ROAM_CONTAINS(joined.err, "The currents have run out, so still water is assumed");
        QCOMPARE(csvRows(sailIn({tide, "10@0"}).out).size(), 11);
        ROAM_CONTAINS(sailIn({tide}).err, "only currents");
        ROAM_CONTAINS(sailIn({first, "10@0"}).err, "not both");
    }
};

ROAM_TEST(TestWeather)
#include "test_weather.moc"
