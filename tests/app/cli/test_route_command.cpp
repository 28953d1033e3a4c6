#include "core/modules/sail/earth/coast.h"
#include "core/modules/sail/earth/earth.h"
#include "core/modules/sail/formats/gpx_reader.h"
#include "core/sim/assets.h"
#include "tests/app/cli/cases.h"
#include "tests/support/built_in.h"

#include <filesystem>

using namespace roam;
using namespace roam::test;

class TestRouteCommand : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    static Value firstBoatAfter(const std::string& file, const std::string& duration)
    {
        return runCli({"run", file, "--for", duration, "--json"})
            .json()["sail"]["ranking"]
            .as<Value::List>()
            ->front();
    }

    /// Routes and saves a race, and gives the route's result once a run of the copy has agreed.
    Value confirmed(const std::string& file, std::vector<std::string> more = {})
    {
        const std::string saved = m_scratch.path("routed.roam");
        more.insert(more.begin(), {"route", file, "--json", "--out", saved});
        const Outcome outcome = runCli(more);
        if (outcome.status != 0) {
            abortTest(outcome.err);
        }
        const Value sailed = firstBoatAfter(saved, "200h");
        if (sailed["race_time_s"] != outcome.json()["race_time_s"] ||
            numberOf(sailed["groundings"]) != 0) {
            abortTest("the run differs from " + outcome.out);
        }
        return outcome.json();
    }

    /// The JSON is given with single quotes.
    std::string race(const std::string& sail, const std::string& more = {})
    {
        std::string text =
            "{'format': 'roamscope', 'version': 1, 'start': '2026-06-01T00:00:00Z', " + more +
            "'map': 'chart', 'modules': {'sail': {'rules': {'coast': 'none'}, " + sail + "}}}";
        std::ranges::replace(text, '\'', '"');
        return m_scratch.write("race.roam", QByteArray::fromStdString(text));
    }

    static std::string sixKnots()
    {
        return "'polar': {'file': '" + dataFile("sailing/six_knots.pol") + "'}, ";
    }
    static std::string northward()
    {
        return "'start': [46, -6], 'gates': [{'from': [46.5, -6.001], 'to': [46.5, -5.999]}]";
    }

private Q_SLOTS:
    void theUnfinishableRacesFinish()
    {
        for (const std::string name : {"ice_gate", "one_way_gate", "leg_through_zone"}) {
            QCOMPARE(
                confirmed(caseFile("races/" + name + ".roam"), {"--quality", "FAST"})["finished"],
                Value(true));
            QCOMPARE(problemKinds(m_scratch.path("routed.roam")), "");
        }
    }

    void theReferenceRacesAreSailedNearTheirBestTimes()
    {
        ROAM_SHARED_FILE(table, "sailing/routing/expected.csv");
        for (const CsvRow& row : csvFileRows(table)) {
            const Value result =
                confirmed(sharedFile("sailing/routing/" + row["case"].toStdString() + ".roam"));
            ROAM_NEAR(numberOf(result["race_time_s"]) / row["reference_s"].toDouble(), 1.004,
                      0.006);
            QVERIFY(numberOf(result["orders"]) <= 25);
        }
    }

    void aCurrentSetsABoatAndTheRouteAllowsForIt()
    {
        // The file's current is 1.5 m/s to the east, and its boat heads west.
        const double currentKn = 1.5 * 3600 / 1852;
        const Value boat = firstBoatAfter(caseFile("weather/current.roam"), "10h");
        const double madeGoodNm = sail::distanceNm({46, -6}, {46, numberOf(boat["lon"])});
        ROAM_NEAR(numberOf(boat["loch_nm"]) - madeGoodNm, 10 * currentKn, 0.1);
        const std::string weather =
            "'weather': {'file': '" + caseFile("weather/wind_and_current.grb") + "'}, ";
        const Value across = confirmed(
            race(sixKnots() + weather +
                 "'start': [46, -6], 'gates': [{'from': [45.7, -6.001], 'to': [45.7, -5.999]}]"));
        const double expectedS =
            sail::distanceNm({46, -6}, {45.7, -6}) / std::sqrt(36 - currentKn * currentKn) * 3600;
        ROAM_NEAR(numberOf(across["race_time_s"]), expectedS, 0.004 * expectedS);
    }

    void settingsAndTheDepartureAreSavedWithTheRoute()
    {
        const std::string file = race(sixKnots() + northward());
        const Value result =
            confirmed(file, {"--polar-percent", "50", "--depart", "2026-06-02 12:00", "--tack-cost",
                             "30", "--margin", "0.5"});
        ROAM_NEAR(numberOf(result["race_time_s"]), 36'000, 20);
        QCOMPARE(result["start"].text(), "2026-06-02T12:00:00Z");
        ROAM_CONTAINS(result["arrival"].text(), "2026-06-02T22:00");
    }

    void aLaterDepartureMeetsLaterWeather()
    {
        const std::string file = race("'weather': {'kind': 'lows'}, 'boats': [{'number': 1, "
                                      "'pilot': {'mode': 'twa', 'angle_deg': 0}}], " +
                                      northward());
        const auto raceTime = [&](const std::vector<std::string>& options) {
            return numberOf(confirmed(file, options)["race_time_s"]);
        };
        const double waitingS = raceTime({"--at", "60h"});
        ROAM_NEAR(raceTime({"--depart", "2026-06-03T12:00Z"}), waitingS - 60 * 3600, 30);
        QVERIFY(std::abs(raceTime({}) - (waitingS - 60 * 3600)) > 100);
    }

    void aPlotterGetsARouteThatClearsTheLand()
    {
        const std::string gpx = m_scratch.path("route.gpx");
        const std::string csv = m_scratch.path("legs.csv");
        const Value result =
            confirmed("example:round-the-cape", {"--quality", "fast", "--out", gpx, "--out", csv});
        QVERIFY(m_scratch.read("route.gpx").contains("<rte>"));
        const std::vector<sail::NamedRoute::Stop> stops = must(readGpx(gpx)).stops;
        QCOMPARE(stops.front().name, "R001");
        QCOMPARE(stops.front().at, (LatLon{50.165, -5.04}));
        const auto coast =
            must(sail::loadCoast(*builtInRegistry().makeAssets(), sail::Resolution::Full));
        for (std::size_t i = 1; i < stops.size(); ++i) {
            QVERIFY(!coast->firstHit(stops[i - 1].at, stops[i].at));
        }
        double seconds = 0;
        double miles = 0;
        for (const CsvRow& leg : csvFileRows(csv)) {
            ROAM_NEAR(leg["t_s"].toDouble(), seconds, 1e-9);
            seconds += leg["duration_s"].toDouble();
            miles += leg["distance_nm"].toDouble();
        }
        ROAM_NEAR(seconds, numberOf(result["race_time_s"]), 0.1);
        ROAM_NEAR(miles, numberOf(result["distance_nm"]), 0.01);
    }

    void noRouteIsStatusOneWithItsCause()
    {
        const Outcome ended = runCli({"route", caseFile("weather/forecast_ends.roam"), "--json"});
        QCOMPARE(ended.status, 1);
        QCOMPARE(ended.json()["finished"], Value(false));
        QVERIFY(ended.json()["race_time_s"].isNull());
        ROAM_CONTAINS(ended.json()["cause"].text(), "The forecast ends at");

        const Outcome aground = runCli(
            {"route", caseFile("races/start_on_land.roam"), "--out", m_scratch.path("none.gpx")});
        QCOMPARE(aground.status, 1);
        ROAM_CONTAINS(aground.err, "The boat is on land");
        QVERIFY(!std::filesystem::exists(m_scratch.path("none.gpx")));
    }

    void aLiveEditUnderTheRouteIsNotPassedOver()
    {
        const std::string file = race(sixKnots() + "'boats': [{'number': 1}], " + northward(),
                                      "'inputs': [{'tick': 216000, 'command': 'set_polar', 'with': "
                                      "{'file': ':/polars/racer.pol'}}], ");
        QCOMPARE(runCli({"route", file, "--json"}).json()["cause_kind"].text(), "live_edits");
        const double raceS = numberOf(confirmed(file, {"--at", "61min"})["race_time_s"]);

        // The saved copy has the route as a Live edit, and is routed again after that.
        const std::string again = m_scratch.write("again.roam", m_scratch.read("routed.roam"));
        const Value slower = confirmed(again, {"--at", "2h", "--polar-percent", "50"});
        ROAM_NEAR(numberOf(slower["race_time_s"]), 7200 + 2 * (raceS - 7200), 30);
    }

    void badOptionsAreNamed()
    {
        const std::string file = race(sixKnots() + northward());
        const auto errorOf = [&](const std::string& option, const std::string& value) {
            return runCli({"route", file, option, value}).err;
        };
        ROAM_CONTAINS(errorOf("--boat", "7"), "There is no boat 7");
        ROAM_CONTAINS(errorOf("--depart", "tomorrow"), "--depart");
        ROAM_CONTAINS(errorOf("--margin", "-1"), "outside 0 to 50");
        ROAM_CONTAINS(errorOf("--out", m_scratch.path("route.tmx")), "must end in");
        ROAM_CONTAINS(runCli({"route", "example:polis"}).err, "sailing is not on");
    }
};

ROAM_TEST(TestRouteCommand)
#include "test_route_command.moc"
