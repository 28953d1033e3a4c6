#include "core/modules/sail/earth/earth.h"
#include "core/modules/sail/formats/grib/grib.h"
#include "tests/core/modules/sail/grib_samples.h"
#include "tests/support/files.h"
#include "tests/support/test.h"

#include <numbers>

using namespace roam;
using namespace roam::sail;
using namespace roam::test;

namespace {

struct SampleGrid {
    const char* sample = "regular_ll_sfc_grib2";
    GribKeys keys;
    std::size_t nodeCount = 0;
};

constexpr long sampleColumns = 21;
constexpr long sampleRows = 15;
constexpr long micro = 1'000'000;

SampleGrid gridOfTemplate(long number, const GribKeys& keys)
{
    return {"regular_ll_sfc_grib2",
            GribKeys{{"gridDefinitionTemplateNumber", number},
                     {"shapeOfTheEarth", 6},
                     {"Ni", sampleColumns},
                     {"Nj", sampleRows},
                     {"jScansPositively", 1}} +
                keys,
            sampleColumns * sampleRows};
}

GribKeys firstNodeAt(long lat, long lon)
{
    return {{"latitudeOfFirstGridPoint", lat * micro}, {"longitudeOfFirstGridPoint", lon * micro}};
}

SampleGrid lambertSample(long firstLat, long secondLat, long centralLon, const GribKeys& keys)
{
    return gridOfTemplate(30, GribKeys{{"Latin1", firstLat * micro},
                                       {"Latin2", secondLat * micro},
                                       {"LaD", firstLat * micro},
                                       {"LoV", centralLon * micro},
                                       {"Dx", 50 * micro},
                                       {"Dy", 40 * micro}} +
                                  keys);
}

SampleGrid stereographicSample(long trueLat, const GribKeys& keys)
{
    return gridOfTemplate(20, GribKeys{{"LaD", trueLat * micro},
                                       {"projectionCentreFlag", trueLat < 0 ? 128 : 0},
                                       {"orientationOfTheGrid", 250 * micro},
                                       {"Dx", 50 * micro},
                                       {"Dy", 50 * micro}} +
                                  keys);
}

SampleGrid rotatedSample(long poleLat, long poleLon)
{
    return gridOfTemplate(1, firstNodeAt(8, 355) +
                                 GribKeys{{"latitudeOfLastGridPoint", 15 * micro},
                                          {"longitudeOfLastGridPoint", 5 * micro},
                                          {"iDirectionIncrement", micro / 2},
                                          {"jDirectionIncrement", micro / 2},
                                          {"latitudeOfSouthernPole", poleLat * micro},
                                          {"longitudeOfSouthernPole", poleLon * micro}});
}

const std::map<std::string, SampleGrid>& sampleGrids()
{
    static const std::map<std::string, SampleGrid> grids{
        {"lambert, tangent", lambertSample(25, 25, 265, firstNodeAt(30, 280))},
        {"lambert, secant, over Greenwich", lambertSample(40, 60, 15, firstNodeAt(45, 352))},
        {"lambert, on WGS 84",
         lambertSample(46, 49, 13, firstNodeAt(42, 20) + GribKeys{{"shapeOfTheEarth", 5}})},
        {"lambert, southern, over 180",
         lambertSample(-30, -60, 165, firstNodeAt(-48, 174) + GribKeys{{"shapeOfTheEarth", 5}})},
        {"stereographic, north", stereographicSample(60, firstNodeAt(50, 200))},
        {"stereographic, south", stereographicSample(-60, firstNodeAt(-60, 290))},
        {"rotated", rotatedSample(-40, 10)},
        {"rotated, over 180", rotatedSample(-35, 178)},
        {"mercator",
         gridOfTemplate(10, firstNodeAt(16, 198) + GribKeys{{"LaD", 20 * micro},
                                                            {"latitudeOfLastGridPoint", 0},
                                                            {"longitudeOfLastGridPoint", 0},
                                                            {"orientationOfTheGrid", 0},
                                                            {"Di", 50 * micro},
                                                            {"Dj", 50 * micro}})},
        {"gaussian, regular", {"regular_gg_sfc_grib2"}},
        {"gaussian, regular, edition 1", {"regular_gg_sfc_grib1"}},
        {"gaussian, reduced", {"reduced_gg_pl_32_grib2"}},
        {"gaussian, reduced, edition 1", {"reduced_gg_pl_48_grib1"}},
        {"stereographic, edition 1",
         {"polar_stereographic_sfc_grib1",
          {{"Nx", sampleColumns},
           {"Ny", sampleRows},
           {"latitudeOfFirstGridPoint", 50'000},
           {"longitudeOfFirstGridPoint", -150'000},
           {"orientationOfTheGrid", -105'000},
           {"DxInMetres", 50'000},
           {"DyInMetres", 50'000},
           {"jScansPositively", 1}},
          sampleColumns * sampleRows}}};
    return grids;
}

/// Neighbouring nodes differ by metres a second, so a node that is out of place shows.
double roughValue(std::size_t index)
{
    return static_cast<double>(index * 7 % 23) - 8;
}

QByteArray windOnGrid(const SampleGrid& grid, bool isGridRelative,
                      const std::function<double(std::size_t)>& uAt)
{
    const bool isOld = std::string_view(grid.sample).ends_with('1');
    const GribKeys keys =
        grid.keys +
        GribKeys{{"resolutionAndComponentFlags", isGridRelative ? 8 : 0}, {"bitsPerValue", 16}};
    const GribKeys level =
        isOld ? GribKeys{{"indicatorOfTypeOfLevel", 1}, {"level", 0}} : GribKeys();
    return gribFromSample(grid.sample, keys + level + GribKeys{{"paramId", 165}}, uAt,
                          grid.nodeCount) +
           gribFromSample(
               grid.sample, keys + level + GribKeys{{"paramId", 166}},
               [](std::size_t) { return 0.0; }, grid.nodeCount);
}

/// The bearing of the line from `before` to `after` as it passes `place`.
double bearingThrough(LatLon before, LatLon place, LatLon after)
{
    const double onward = bearingDeg(place, after);
    return onward + wrap180(bearingDeg(place, before) + 180 - onward) / 2;
}

bool isOnBorder(std::size_t index, std::size_t columns, std::size_t count)
{
    return index < columns || index + columns >= count || (index + 1) % columns < 2;
}

} // namespace

class TestGribGrids : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    /// Mercator's last corner follows from its steps, so ecCodes is asked where it is.
    SampleGrid gridNamed(const std::string& name)
    {
        SampleGrid grid = sampleGrids().at(name);
        if (name == "mercator") {
            const LatLon last =
                gribNodes(m_scratch.write("m.grb", windOnGrid(grid, false, roughValue)), "10u")
                    .back()
                    .at;
            grid.keys =
                grid.keys +
                GribKeys{{"latitudeOfLastGridPoint", std::lround(last.lat * micro)},
                         {"longitudeOfLastGridPoint", std::lround(wrap360(last.lon) * micro)}};
        }
        return grid;
    }

    Result<Forecast> read(const SampleGrid& grid, const std::function<double(std::size_t)>& uAt)
    {
        return readForecast(m_scratch.write("g.grb", windOnGrid(grid, false, uAt)));
    }

private Q_SLOTS:
    void nodesLieWhereEcCodesPutsThem_data()
    {
        QTest::addColumn<bool>("isProjected");
        for (const auto& [name, grid] : sampleGrids()) {
            QTest::newRow(name.c_str()) << (grid.nodeCount > 0);
        }
    }

    void nodesLieWhereEcCodesPutsThem()
    {
        QFETCH(const bool, isProjected);
        const Forecast forecast = must(read(gridNamed(QTest::currentDataTag()), roughValue));
        const std::vector<GribNode> nodes = gribNodes(m_scratch.path("g.grb"), "10u");
        QCOMPARE(forecast.wind().grids().front()->nodes.size(), nodes.size());
        const Box area = forecast.area().grown(0.01);
        for (std::size_t i = 0; i < nodes.size(); ++i) {
            const LatLon place = nodes[i].at;
            QVERIFY(area.contains(lonLatPoint(place, area.centre().x)));
            // A node on the border may round to just outside.
            const bool mayMiss = isProjected ? isOnBorder(i, sampleColumns, nodes.size())
                                             : std::abs(place.lat) == nodes.front().at.lat;
            if (!mayMiss || forecast.at(place, forecast.firstTime(), {}).isKnown()) {
                ROAM_NEAR(flowMs(forecast, place).x, nodes[i].value, 0.003);
            }
        }
        QCOMPARE(forecast.at({0, 100}, forecast.firstTime(), {}).isKnown(), !isProjected);
    }

    void windAlongTheGridIsTurnedToTrueNorth_data() { nodesLieWhereEcCodesPutsThem_data(); }

    /// A wind along the grid's x axis blows from each node to the next.
    void windAlongTheGridIsTurnedToTrueNorth()
    {
        const std::string path =
            m_scratch.write("g.grb", windOnGrid(gridNamed(QTest::currentDataTag()), true,
                                                [](std::size_t) { return 10.0; }));
        const Forecast forecast = must(readForecast(path));
        const std::vector<GribNode> nodes = gribNodes(path, "10u");
        QFETCH(const bool, isProjected);
        const std::size_t start = isProjected ? sampleColumns : nodes.size() / 2;
        for (std::size_t i = start + 1; i + 1 < start + sampleColumns; ++i) {
            const Wind wind = forecast.at(nodes[i].at, forecast.firstTime(), {});
            const double towardsDeg = bearingThrough(nodes[i - 1].at, nodes[i].at, nodes[i + 1].at);
            // The bearings are those of a sphere, which WGS 84's differ from by up to 0.1 degrees.
            ROAM_NEAR(wrap180(wind.fromDeg + 180 - towardsDeg), 0, 0.1);
            ROAM_NEAR(wind.speedKn, 19.438445, 1e-3);
        }
    }

    void theRealLambertFileAgreesWithEcCodes()
    {
        ROAM_SHARED_FILE(path, "sailing/real/grib/nam_lambert.grib2");
        constexpr std::size_t columns = 93;
        const Forecast forecast = must(readForecast(path));
        const std::vector<GribNode> us = gribNodes(path, "10u");
        const std::vector<GribNode> vs = gribNodes(path, "10v");
        QCOMPARE(us.size(), columns * 65);
        for (std::size_t i = 0; i < us.size(); ++i) {
            if (!isOnBorder(i, columns, us.size())) {
                const double axis =
                    bearingThrough(us[i - 1].at, us[i].at, us[i + 1].at) * std::numbers::pi / 180;
                const Point expected = Point{std::sin(axis), std::cos(axis)} * us[i].value +
                                       Point{-std::cos(axis), std::sin(axis)} * vs[i].value;
                ROAM_NEAR((flowMs(forecast, us[i].at) - expected).length(), 0, 0.001);
            }
        }
    }

    void aLambertGridMayBeScannedFromItsFarCorner()
    {
        SampleGrid grid = gridNamed("lambert, secant, over Greenwich");
        must(read(grid, roughValue));
        const std::vector<GribNode> nodes = gribNodes(m_scratch.path("g.grb"), "10u");
        const LatLon far = nodes.back().at;
        grid.keys =
            grid.keys + GribKeys{{"latitudeOfFirstGridPoint", std::lround(far.lat * micro)},
                                 {"longitudeOfFirstGridPoint", std::lround(far.lon * micro)},
                                 {"iScansNegatively", 1},
                                 {"jScansPositively", 0}};
        const Forecast backwards =
            must(read(grid, [&](std::size_t i) { return roughValue(nodes.size() - 1 - i); }));
        for (const std::size_t i : {23, 100, 290}) {
            ROAM_NEAR(flowMs(backwards, nodes[i].at).x, nodes[i].value, 0.003);
        }
    }

    /// Between rows of different lengths, and between the last node of a row and its first.
    void aReducedGridIsInterpolatedBetweenItsNodes()
    {
        const SampleGrid grid = gridNamed("gaussian, reduced");
        must(read(grid, roughValue));
        const std::vector<GribNode> nodes = gribNodes(m_scratch.path("g.grb"), "10u");
        const auto smooth = [](LatLon at) {
            return at.lat / 10 + 5 * std::sin(at.lon * std::numbers::pi / 180);
        };
        const Forecast forecast =
            must(read(grid, [&](std::size_t i) { return smooth(nodes[i].at); }));
        for (int i = 0; i < 200; ++i) {
            const LatLon place{-70 + 0.7 * i, i % 2 == 0 ? -0.3 : wrap180(37.3 * i)};
            ROAM_NEAR(flowMs(forecast, place).x, smooth(place), 0.01);
        }
    }

    void gridsThatCannotBeReadSayWhy()
    {
        const auto refusal = [&](const std::string& name, const GribKeys& keys) {
            SampleGrid grid = gridNamed(name);
            grid.keys = grid.keys + keys;
            return failureOf(read(grid, roughValue));
        };
        ROAM_CONTAINS(refusal("lambert, tangent", {{"Latin2", -25 * micro}}), "no cone cuts");
        ROAM_CONTAINS(refusal("lambert, tangent", {{"Dx", 0}}), "has no spacing");
        ROAM_CONTAINS(refusal("lambert, tangent", {{"projectionCentreFlag", 64}}), "bipolar");
        ROAM_CONTAINS(refusal("lambert, tangent",
                              {{"shapeOfTheEarth", 1}, {"scaledValueOfRadiusOfSphericalEarth", 5}}),
                      "the Earth's size");
        ROAM_CONTAINS(refusal("mercator", {{"orientationOfTheGrid", 30 * micro}}), "turned by 30°");
        ROAM_CONTAINS(refusal("gaussian, regular", {{"N", 40}}), "not on Gaussian latitudes");
        ROAM_CONTAINS(failureOf(read(gridOfTemplate(140, {}), roughValue)),
                      "of type \"lambert_azimuthal_equal_area\"");
    }
};

ROAM_TEST(TestGribGrids)
#include "test_grib_grids.moc"
