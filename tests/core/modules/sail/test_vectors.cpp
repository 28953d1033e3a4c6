#include "core/base/random.h"
#include "core/modules/sail/formats/grib/grib.h"
#include "core/modules/sail/formats/polar/polar_file.h"
#include "tests/core/modules/sail/plain_search.h"
#include "tests/core/modules/sail/regatta.h"
#include "tests/support/files.h"
#include "tests/support/test.h"

using namespace roam;
using namespace roam::sail;
using namespace roam::test;

namespace {

struct Row {
    CsvRow cells;

    double operator[](const QString& name) const { return cells.value(name).toDouble(); }
    LatLon at(const QString& lat, const QString& lon) const { return {(*this)[lat], (*this)[lon]}; }
};

std::vector<Row> vectors(const std::string& name)
{
    std::vector<Row> rows;
    for (const CsvRow& cells : csvFileRows(dataFile("sailing/" + name))) {
        rows.push_back({cells});
    }
    must(rows.size() > 20 ? Status() : fail(verbatim(name + " is too short")));
    return rows;
}

double turn(double a, double b)
{
    return wrap180(a - b);
}

double apartDeg(LatLon a, LatLon b)
{
    return std::max(std::abs(a.lat - b.lat), std::abs(turn(a.lon, b.lon)));
}

Gate gateOf(const Row& row)
{
    const auto flags = static_cast<int>(row["wpformat"]);
    Gate gate{.from = {row["b1_lat"], row["b1_lon"]}, .to = Place{row["b2_lat"], row["b2_lon"]}};
    if ((flags & 1) != 0) {
        gate = {.kind = Gate::Kind::OneBuoy, .from = gate.from, .leaveDeg = row["laisser_au"]};
    } else if ((flags & 48) != 0) {
        gate.kind = (flags & 16) != 0 ? Gate::Kind::IceSouth : Gate::Kind::IceNorth;
    }
    gate.sense = static_cast<Gate::Sense>(flags >> 8);
    return gate;
}

RaceDesign trackCase(const Row& row)
{
    RaceDesign design = steadyRace();
    design.polar = {dataFile("sailing/polar.csv")};
    design.weather = {.speedKn = row["tws_kn"], .fromDeg = row["twd_deg"]};
    if (row.cells["wind"] != "constant") {
        design.weather = {.kind = Weather::Kind::Forecast,
                          .file = dataFile("sailing/" + row.cells["wind"].toStdString())};
    }
    const Waypoint waypoint{{row["wp_lat"], row["wp_lon"]},
                            row["wph"] < 0 ? std::nullopt : std::optional(row["wph"])};
    design.boats = {{.at = Place{row["lat"], row["lon"]},
                     .pilot = {static_cast<PilotMode>(row["pim"] - 1), row["pip"], {waypoint}}}};
    return design;
}

constexpr MapFrame chart{MapKind::Chart};

/// A polar with spikes and dead sectors.
Polar jaggedPolar(RandomStream& random, bool atWholeDegrees)
{
    std::vector<Polar::Column> columns{{10}, {30}};
    for (Polar::Column& column : columns) {
        for (int degree = 0; degree < 180; degree += random.between(1, 25)) {
            const double twaDeg = degree + (atWholeDegrees ? 0 : random.real(0, 0.99));
            column.entries.push_back({twaDeg, std::max(0.0, random.real(-4, 12))});
        }
    }
    return must(Polar::create(std::move(columns)));
}

} // namespace

class TestVectors : public QObject {
    Q_OBJECT

    Polar m_polar = must(readPolar(dataFile("sailing/polar.csv")));

private Q_SLOTS:
    void greatCircles()
    {
        for (const Row& row : vectors("ortho.csv")) {
            const LatLon from = row.at("lat1", "lon1");
            const LatLon to = row.at("lat2", "lon2");
            ROAM_NEAR(distanceNm(from, to), row["dist_nm"], 1e-5);
            ROAM_NEAR(turn(bearingDeg(from, to), row["heading_deg"]), 0, 1e-4);
        }
    }

    void steps()
    {
        for (const Row& row : vectors("move.csv")) {
            const LatLon end = stepFrom(row.at("lat", "lon"), row["heading_deg"], row["dist_nm"]);
            ROAM_NEAR(apartDeg(end, row.at("new_lat", "new_lon")), 0, 1e-8);
        }
    }

    void stepLoggedAcrossTheAntimeridian()
    {
        const LatLon end = stepFrom({-46.905895544194, 179.99930162895}, 160, 1.4094458997783);
        ROAM_NEAR(end.lat, -46.927969642718, 1e-8);
        ROAM_NEAR(end.lon, -179.98893609714, 1e-8);
    }

    void speeds()
    {
        for (const Row& row : vectors("speed.csv")) {
            ROAM_NEAR(m_polar.speedKn(row["tws_kn"], row["twa_deg"]), row["speed_kn"], 1e-6);
        }
    }

    void searchingPilots()
    {
        for (const Row& row : vectors("vmg.csv")) {
            const Wind wind{row["tws_kn"], row["twd_deg"]};
            const double bearing = bearingDeg(row.at("lat", "lon"), row.at("wp_lat", "wp_lon"));
            const Leg leg = bestVmgLeg(m_polar, wind, bearing);
            ROAM_NEAR(turn(bearing + leg.offsetDeg, row["bvmg_heading"]), 0, 1e-4);
            ROAM_NEAR(leg.speedKn, row["bvmg_speed"], 1e-5);
            const TwoLegPlan plan = bestTwoLegPlan(m_polar, wind, bearing);
            ROAM_NEAR(turn(bearing + plan.steered.offsetDeg, row["vbvmg_heading"]), 0, 1e-4);
            ROAM_NEAR(turn(bearing + plan.other.offsetDeg, row["vbvmg_other_heading"]), 0, 1e-4);
            ROAM_NEAR(plan.steered.speedKn, row["vbvmg_speed"], 1e-5);
        }
    }

    void hullSearchAgreesWithTryingEveryPair()
    {
        RandomStream random{5};
        for (int i = 0; i < 1600; ++i) {
            // Jagged polars, then the smooth one, in part at whole degrees.
            const Polar polar = i < 1000 ? jaggedPolar(random, i % 2 == 0) : m_polar;
            const Wind wind{random.real(0.1, 60), i < 1400 ? random.real(0, 360) : 45};
            const double bearing = i < 1400 ? random.real(0, 360) : 45 + (i - 1400) * 9 % 360;
            QCOMPARE(bestTwoLegPlan(polar, wind, bearing).steered.offsetDeg,
                     plainVbvmgOffset(polar, wind, bearing));
        }
    }

    void hullSearchCopesWithCalmsAndNarrowSpikes()
    {
        // It moves only between two whole degrees, and then as fast as a polar may.
        const Polar spike = must(Polar::create(
            {{10, {{0, 0}, {60.2, 0}, {60.5, Polar::fastestKn}, {60.8, 0}, {180, 0}}}}));
        for (const double twsKn : {0.0, 1e-3, 10.0}) {
            for (const double fromDeg : {0.0, 0.5, 12.4, 60.5, 179.5, 180.0, 359.5}) {
                for (const Polar* polar : {&spike, &std::as_const(m_polar)}) {
                    const Wind wind{twsKn, fromDeg};
                    QCOMPARE(bestTwoLegPlan(*polar, wind, 0).steered.offsetDeg,
                             plainVbvmgOffset(*polar, wind, 0));
                }
            }
        }
    }

    void upperBoundsAreNeverUnderTheSpeeds()
    {
        RandomStream random{7};
        for (int i = 0; i < 200; ++i) {
            const bool atWholeDegrees = i % 2 == 0;
            const Polar polar = jaggedPolar(random, atWholeDegrees);
            const Polar::Curve curve = polar.at(random.real(0, 40));
            double twaDeg = i < 4 ? (i < 2 ? -180 : 181) : random.real(-180, 181);
            for (const float boundKn : curve.upperBoundsKn(twaDeg)) {
                const double excessKn = boundKn - curve.speedKn(twaDeg++);
                QVERIFY(excessKn > -1e-5 && (excessKn < 1e-5 || !atWholeDegrees));
            }
        }
    }

    void winds()
    {
        std::map<QString, Forecast> forecasts;
        for (const char* name : {"smooth", "greenwich", "antimeridian"}) {
            forecasts.emplace(name, must(readForecast(dataFile("sailing/wind_") + name + ".grb2")));
        }
        for (const Row& row : vectors("wind.csv")) {
            const UtcSeconds time = Scene().startUtc + static_cast<UtcSeconds>(row["t_s"]);
            for (const Interpolation how : {Interpolation::Hybrid, Interpolation::Uv}) {
                // Outside the forecast's times, the reference holds the nearest.
                const Forecast& forecast = forecasts.at(row.cells["field"]);
                const UtcSeconds held = std::clamp(time, forecast.firstTime(), forecast.lastTime());
                QCOMPARE(forecast.at(row.at("lat", "lon"), time, how).isKnown(), time == held);
                const Wind wind = forecast.at(row.at("lat", "lon"), held, how);
                ROAM_NEAR(wind.speedKn, row[asQString(nameOf(how)) + "_kn"], 1e-5);
                ROAM_NEAR(turn(wind.fromDeg, row[asQString(nameOf(how)) + "_from"]), 0, 1e-5);
            }
        }
    }

    void wholeTracks()
    {
        const std::vector<Row> steps = vectors("tracks.csv");
        auto expected = steps.begin();
        for (const Row& row : vectors("track_cases.csv")) {
            Regatta race(trackCase(row));
            for (int step = 1; step <= row["steps"]; ++step, ++expected) {
                const Boat& boat = race.runTo(5 * minutes * step).boat();
                QCOMPARE((*expected)["case"], row["case"]);
                ROAM_NEAR(distanceNm(boat.at, expected->at("lat", "lon")), 0, 1e-3);
                ROAM_NEAR(boat.lochNm, (*expected)["loch_nm"], 1e-3);
                ROAM_NEAR(turn(boat.lastStep.headingDeg, (*expected)["heading_deg"]), 0, 1e-2);
                ROAM_NEAR(boat.lastStep.wind.speedKn, (*expected)["tws_kn"], 1e-3);
                QCOMPARE(boat.lastStep.reachedWaypoint, step == row["wp_reached_step"]);
            }
        }
        QVERIFY(expected == steps.end());
    }

    void gateCrossings()
    {
        for (const Row& row : vectors("gates.csv")) {
            const GateLine gate(gateOf(row), chart);
            const LatLon from = row.at("lat0", "lon0");
            const LatLon to = row.at("lat1", "lon1");
            const std::optional<GateCrossing> crossing = gate.crossing(from, to);
            ROAM_NEAR(apartDeg(gate.to(), row.at("b2_lat", "b2_lon")), 0, 1e-6);
            QCOMPARE(crossing.has_value(), row["result"] != 0);
            if (crossing) {
                QCOMPARE(crossing->isRightWay, row["result"] > 0);
                ROAM_NEAR(crossing->fraction, row["fraction"], 1e-6);
                ROAM_NEAR(apartDeg(crossing->at, row.at("x_lat", "x_lon")), 0, 1e-6);
                ROAM_NEAR(300 * distanceNm(from, crossing->at) / distanceNm(from, to),
                          row["seconds_into_300s_step"], 0.01);
            }
        }
    }

    void gateDistances()
    {
        for (const Row& row : vectors("gate_distance.csv")) {
            const LatLon place = row.at("lat", "lon");
            const LatLon aim = GateLine(gateOf(row), chart).nearestPoint(place);
            ROAM_NEAR(distanceNm(place, aim), row["dist_nm"], 1e-4);
            ROAM_NEAR(distanceNm(aim, row.at("aim_lat", "aim_lon")), 0, 1e-4);
        }
    }

    void coastCrossings()
    {
        int sampledAlike = 0;
        const std::vector<Row> rows = vectors("coast.csv");
        for (const Row& row : rows) {
            const LatLon from = row.at("lat0", "lon0");
            const LatLon to = row.at("lat1", "lon1");
            const std::optional<ShoreHit> hit = fullCoast().firstHit(from, to);
            QCOMPARE(hit.has_value(), row["crosses"] != 0);
            QCOMPARE(fullCoast().isWater(to), static_cast<int>(row["end_level"]) % 2 == 0);
            if (hit) {
                ROAM_NEAR(hit->fraction, row["fraction"], 1e-4);
                ROAM_NEAR(apartDeg(along(from, to, hit->fraction), row.at("hit_lat", "hit_lon")), 0,
                          1e-5);
            }
            sampledAlike += firstHit(fullCoast(), CoastRule::Sampled, from, to).has_value() ==
                            (row["sampled_rule_detects"] != 0);
        }
        QCOMPARE(sampledAlike, std::ssize(rows));
    }
};

ROAM_TEST(TestVectors)
#include "test_vectors.moc"
