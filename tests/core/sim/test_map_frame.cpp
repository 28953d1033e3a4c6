#include "core/base/random.h"
#include "core/sim/map_frame.h"
#include "tests/support/test.h"

#include <numbers>

using namespace roam;
using namespace roam::test;

class TestMapFrame : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void tilesGoToTheEarthAndBack()
    {
        RandomStream random{1};
        for (int i = 0; i < 2000; ++i) {
            const MapFrame frame{MapKind::Tiles,
                                 random.real(0.1, 1),
                                 {random.real(-70, 70), random.real(-180, 180)}};
            const Point point{random.real(0, 714'000), random.real(0, 714'000)};
            ROAM_NEAR((frame.toMap(frame.toLatLon(point)) - point).length(), 0, 1e-6);
        }
    }

    void placesGoToTheChartAndBack()
    {
        const MapFrame chart{MapKind::Chart};
        RandomStream random{2};
        for (int i = 0; i < 2000; ++i) {
            const LatLon place{random.real(-84, 84), random.real(-180, 180)};
            const LatLon back = chart.toLatLon(chart.toMap(place) + Point{360.0 * (i % 3 - 1), 0});
            ROAM_NEAR(back.lat, place.lat, 1e-9);
            ROAM_NEAR(back.lon, place.lon, 1e-9);
        }
    }

    void bearingsGoToVectorsAndBack()
    {
        for (const MapKind kind : {MapKind::Tiles, MapKind::Chart}) {
            const MapFrame frame{kind};
            for (int bearing = 0; bearing < 360; ++bearing) {
                ROAM_NEAR(frame.direction(bearing).length(), 1, 1e-12);
                ROAM_NEAR(wrap180(frame.bearingDeg(frame.direction(bearing) * 7) - bearing), 0,
                          1e-9);
            }
        }
    }

    void tilesRunSouthEastAndSouthWest()
    {
        const MapFrame frame{MapKind::Tiles, 2, {60, 10}};
        ROAM_NEAR(frame.bearingDeg({1, 0}), 135, 1e-9);
        ROAM_NEAR(frame.bearingDeg({0, 1}), 225, 1e-9);

        // A nautical mile is a minute of latitude and, at 60 degrees, two of longitude.
        const double side = 1852.0 / 2 / std::numbers::sqrt2;
        ROAM_NEAR(frame.toLatLon({side, side}).lat, 60 - 1.0 / 60, 1e-9);
        ROAM_NEAR(frame.toLatLon({side, -side}).lon, 10 + 2.0 / 60, 1e-9);
    }

    void aChartIsMercatorAndRepeats()
    {
        const MapFrame chart{MapKind::Chart};
        ROAM_NEAR(chart.toMap({45, 0}).y, -50.49898671, 1e-7); // ln tan 67.5°, in degrees
        ROAM_NEAR(chart.metresPerUnit(chart.toMap({60, 0})), 30 * 1852, 1e-6);
        ROAM_NEAR(chart.copyNear({-179, 5}, {178, 0}).x, 181, 1e-12);
        ROAM_NEAR(MapFrame().copyNear({-179, 5}, {178, 0}).x, -179, 0);
    }

    void refusesAnAbsurdFrame()
    {
        ROAM_CONTAINS(failureOf(MapFrame{MapKind::Tiles, 0}.check()), "tile_m");
        ROAM_CONTAINS(failureOf(MapFrame{MapKind::Tiles, 1, {89, 0}}.check()), "origin");
    }
};

ROAM_TEST(TestMapFrame)
#include "test_map_frame.moc"
