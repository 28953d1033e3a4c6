#include "core/document/open.h"
#include "core/engine/simulation.h"
#include "core/io/json.h"
#include "core/modules/sail/formats/gpx_reader.h"
#include "core/modules/sail/formats/sail_export.h"
#include "core/modules/sail/formats/sail_import.h"
#include "core/modules/sail/race/design.h"
#include "tests/app/cli/cases.h"
#include "tests/support/built_in.h"

#include <fmt/format.h>

#include <filesystem>

using namespace roam;
using namespace roam::test;

namespace {

Outcome polarAt(const std::string& file, double twsKn, double twaDeg)
{
    return runCli(
        {"polar", file, "--tws", fmt::to_string(twsKn), "--twa", fmt::to_string(twaDeg), "--json"});
}

Value::List rankingAfter(const std::string& file, const std::string& duration)
{
    const Value result = runCli({"run", file, "--for", duration, "--json"}).json();
    return *result["sail"]["ranking"].as<Value::List>();
}

Value leaderAfter(const std::string& file, const std::string& duration)
{
    return rankingAfter(file, duration).front();
}

} // namespace

class TestSailingCases : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    std::string withImport(const std::string& race, const std::string& file)
    {
        Scenario scenario = must(openScenario(race));
        must(importSailFile(scenario.scene, file)).applyTo(scenario.scene);
        must(saveScenario(scenario, m_scratch.path("imported.roam")));
        return m_scratch.path("imported.roam");
    }

private Q_SLOTS:
    void polarsAsSailorsSaveThem_data()
    {
        QTest::addColumn<double>("twsKn");
        QTest::addColumn<double>("twaDeg");
        QTest::addColumn<double>("speedKn");
        QTest::addColumn<QString>("warning");
        const auto row = [](const char* file, double tws, double twa, double speed,
                            const char* warning = "") {
            QTest::newRow(file) << tws << twa << speed << QString(warning);
        };
        row("speed_first.pol", 10, 90, 6.9);
        row("sideways-110.pol", 10, 90, 7);
        row("metres-a-second.pol", 10, 90, 7.03);
        row("opencpn_zero.pol", 10, 75, 6.5, "gap");
        row("zero_column.pol", 8, 90, 5.75, "gap");
        row("beat_and_run_rows.txt", 10, 90, 6.2);
        row("spaces_then_tabs.txt", 10, 90, 6.2);
        row("one_space_among_tabs.pol", 10, 90, 6.2);
        row("blank-corner.pol", 10, 90, 7);
        row("negative_in_irons.csv", 10, 90, 6.5, "a negative speed counts as 0");
        row("run_angle_150.csv", 10, 150, 4.81);
        row("orc_official.json", 8, 90, 6);
        row("to_20_kn.pol", 60, 45, 6.5, "40 kn past");
    }
    void polarsAsSailorsSaveThem()
    {
        QFETCH(const double, twsKn);
        QFETCH(const double, twaDeg);
        QFETCH(const double, speedKn);
        QFETCH(const QString, warning);
        const Outcome outcome =
            polarAt(caseFile("polars/") + QTest::currentDataTag(), twsKn, twaDeg);
        ROAM_NEAR(numberOf(outcome.json()["speed_kn"]), speedKn, 0.01);
        ROAM_CONTAINS(outcome.err, warning);
        QCOMPARE(outcome.err.isEmpty(), warning.isEmpty());
    }

    void aPolarWithoutWindSpeedsIsRefused()
    {
        ROAM_CONTAINS(polarAt(caseFile("polars/no-header.pol"), 10, 90).err, "has no wind speeds");
    }

    void noBoatOutrunsItsPolarDownwind()
    {
        const Value certificate = polarAt(caseFile("polars/certificate.json"), 8, 180).json();
        QVERIFY(numberOf(certificate["speed_kn"]) <= 3.85);
        QCOMPARE(numberOf(certificate["best_downwind_deg"]), 146);
        QVERIFY(numberOf(polarAt(caseFile("polars/ends_at_150.pol"), 6, 180).json()["speed_kn"]) <=
                2.772);
        ROAM_NEAR(numberOf(leaderAfter(caseFile("polars/dead_run.roam"), "30h")["race_time_s"]),
                  60 / 3.85 * 3600, 60);
    }

    void theRealCertificateSailsItsRunVmg()
    {
        ROAM_SHARED_FILE(path, "sailing/real/polars/orc_First31.7.json");
        const Value vpp = must(readJsonFile(path))["vpp"];
        const Value::List& winds = *vpp["speeds"].as<Value::List>();
        for (std::size_t i = 0; i < winds.size(); ++i) {
            const std::string race = m_scratch.write(
                "run.roam",
                QByteArray::fromStdString(fmt::format(
                    R"({{"format": "roamscope", "version": 1, "map": "chart", "modules": {{"sail": {{
                "rules": {{"coast": "none"}}, "polar": {{"file": "{}"}}, "start": [45, -20],
                "weather": {{"speed_kn": {}, "from_deg": 180}}, "boats": [{{"number": 1,
                "pilot": {{"mode": "vbvmg", "route": [{{"at": [50, -20]}}]}}}}]}}}}}})",
                    path, numberOf(winds[i]))));
            const double vmgKn = (numberOf(leaderAfter(race, "10h")["lat"]) - 45) * 60 / 10;
            const double certified = numberOf(vpp["run_vmg"].as<Value::List>()->at(i));
            ROAM_NEAR(vmgKn, certified, certified * 0.01);
        }
    }

    void gribsAsTheyAreDownloaded_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("place");
        QTest::addColumn<QString>("time");
        QTest::addColumn<double>("speedKn");
        const auto row = [](const char* file, const char* place, const char* time, double speed) {
            QTest::addRow("%s at %s", file, place)
                << QString(file) << QString(place) << QString(time) << speed;
        };
        row("old_then_new_run.grb2", "45,-10", "2026-06-01T12:00Z", 30);
        row("fine_plus_wide.grb2", "45,-10", "2026-06-01T03:00Z", 15);
        row("ensemble.grb2", "49,1", "2026-01-01T00:00Z", 19.44);
        row("max.grb2", "49,1", "2026-01-01T06:00Z", 19.44);
        row("two_areas.grb2", "49,-1", "2026-01-01T00:00Z", 19.44);
        row("overlap.grb", "49,100", "2026-01-01T00:00Z", 21.38);
        row("overlap.grb", "49,-5", "2026-01-01T00:00Z", 0.97);
        row("table180.grb", "49,1", "2026-01-01T00:00Z", 19.44);
        row("speed_and_direction.grb2", "45,-10", "2026-06-01T00:00Z", 15);
    }
    void gribsAsTheyAreDownloaded()
    {
        QFETCH(const QString, file);
        QFETCH(const QString, place);
        QFETCH(const QString, time);
        QFETCH(const double, speedKn);
        const Value wind = runCli({"wind", caseFile("weather/" + file.toStdString()), "--at",
                                   place.toStdString(), "--time", time.toStdString(), "--json"})
                               .json();
        ROAM_NEAR(numberOf(wind["speed_kn"]), speedKn, 0.01);
    }

    void whatAGribLacksIsSaid()
    {
        const Value inGap = runCli({"wind", caseFile("weather/gap_of_a_month.grb2"), "--at",
                                    "45,-10", "--time", "2026-06-15T00:00Z", "--json"})
                                .json();
        QVERIFY(inGap["covered"] == Value(false) && inGap["speed_kn"].isNull());
        const auto refusal = [](const char* file) {
            return runCli({"wind", caseFile("weather/") + file, "--at", "49,1"}).err;
        };
        ROAM_CONTAINS(refusal("local_table.grb"), "holds no wind");
        ROAM_CONTAINS(refusal("staggered.grb2"), "staggered grids");
        QCOMPARE(runCli({"run", caseFile("weather/current.roam"), "--for", "1h"}).err, "");
    }

    void noWindIsInvented()
    {
        for (const char* race : {"weather/forecast_ends.roam", "weather/off_grid.roam"}) {
            const Value boat = leaderAfter(caseFile(race), "100h");
            QCOMPARE(boat["status"].text(), "no_forecast");
            QVERIFY(boat["race_time_s"].isNull());
            ROAM_CONTAINS(runCli({"run", caseFile(race), "--for", "1h"}).err, "does not finish");
            ROAM_CONTAINS(runCli({"sweep", caseFile(race), "--for", "1h"}).err, "does not finish");
        }
        ROAM_NEAR(numberOf(leaderAfter(caseFile("weather/masked_node.roam"), "90h")["race_time_s"]),
                  31 * 3600, 1800);
        const Scenario unsaid = must(openScenario(caseFile("weather/file_without_kind.roam")));
        QVERIFY(unsaid.scene.design<sail::RaceDesign>().weather.kind ==
                sail::Weather::Kind::Forecast);
    }

    void aFileThatHasChangedIsImportedAfresh()
    {
        Scenario race = must(openScenario(caseFile("polars/dead_run.roam")));
        const auto lochWith = [&](const QByteArray& polar) {
            must(importSailFile(race.scene, m_scratch.write("boat.pol", polar)))
                .applyTo(race.scene);
            return csvRows(asQString(sailTracksCsv(race, 3600 * ticksPerSecond)))
                .last()["loch_nm"]
                .toDouble();
        };
        ROAM_NEAR(lochWith("TWA;5;30\n40;4;4\n180;4;4\n"), 4, 1e-6);
        ROAM_NEAR(lochWith("TWA;5;30\n40;6;6\n180;6;6\n"), 6, 1e-6);
    }

    void theFingerprintCoversTheWholeForecast()
    {
        std::filesystem::copy(caseFile("weather"), m_scratch.path("weather"));
        const auto fingerprint = [&] {
            return runCli({"sweep", m_scratch.path("weather/forecast_ends.roam"), "--for", "1h",
                           "--check", "--json"})
                .json()["fingerprint"]
                .text();
        };
        const std::string before = fingerprint();
        m_scratch.write("weather/six_hours.grb2",
                        m_scratch.read("weather/six_hours.grb2") +
                            m_scratch.read("weather/gap_of_a_month.grb2"));
        QCOMPARE(fingerprint().size(), before.size());
        QVERIFY(fingerprint() != before);
    }

    void marksOfARouteAreRounded()
    {
        const Value boat = leaderAfter(
            withImport(caseFile("races/dogleg.roam"), caseFile("races/dogleg.gpx")), "48h");
        QCOMPARE(boat["status"].text(), "finished");
        QVERIFY(numberOf(boat["loch_nm"]) >= 241.8);
        QVERIFY(must(readGpx(caseFile("races/track_and_one_mark.gpx"))).stops.size() > 1);
    }

    void aLongTrackIsSimplified()
    {
        QByteArray gpx = "<gpx><trk><trkseg>";
        for (int point = 0; point <= 3600; ++point) {
            gpx += QByteArray::fromStdString(fmt::format("<trkpt lat='{}' lon='{}'/>",
                                                         45 + std::min(point, 1800) / 1800.0,
                                                         -20 + std::max(point - 1800, 0) / 1800.0));
        }
        const sail::NamedRoute route =
            must(readGpx(m_scratch.write("log.gpx", gpx + "</trkseg></trk></gpx>")));
        QVERIFY(route.stops.size() < 100);
        QVERIFY(std::ranges::any_of(route.stops,
                                    [](const auto& stop) { return stop.at == LatLon{46, -20}; }));
    }

    void racesFollowVlm()
    {
        for (const Value& boat : rankingAfter(caseFile("races/ring_zone.roam"), "100h")) {
            QVERIFY(numberOf(boat["lat"]) > -59);
        }
        QVERIFY(numberOf(leaderAfter(caseFile("races/keep_waypoint.roam"), "6h")["lat"]) > 45.5);
        QCOMPARE(leaderAfter(caseFile("races/wrong_way_twice.roam"), "40h")["status"].text(),
                 "finished");
    }

    void aRaceThatCannotBeFinishedHasAProblem()
    {
        QCOMPARE(problemKinds(caseFile("races/start_on_land.roam")), "start_on_land empty_gate");
        QCOMPARE(problemKinds(caseFile("races/ice_gate.roam")), "misses_ice_gate");
        QCOMPARE(problemKinds(caseFile("races/one_way_gate.roam")), "wrong_way");
        QCOMPARE(problemKinds(caseFile("races/leg_through_zone.roam")), "enters_zone");
        QCOMPARE(runCli({"check", caseFile("races/ice_gate.roam")}).status, 1);
        QCOMPARE(runCli({"check", "example:brest-race"}).status, 0);
    }

    void exportedTracksHaveEveryUpdate()
    {
        const Scenario race = must(openScenario(caseFile("races/thinned_tacks.roam")));
        const int updateS = race.scene.design<sail::RaceDesign>().rules.updateS;
        const QList<CsvRow> rows =
            csvRows(asQString(sailTracksCsv(race, ticksPerSecond * 3600 * 200)));
        QVERIFY(rows.size() > 1217);
        for (qsizetype row = 0; row + 1 < rows.size(); ++row) {
            QCOMPARE(rows[row]["t_s"].toDouble(), row * updateS);
        }
    }
};

ROAM_TEST(TestSailingCases)
#include "test_sailing_cases.moc"
