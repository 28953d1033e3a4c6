#include "core/io/files.h"
#include "core/modules/sail/formats/gpx_reader.h"
#include "core/modules/sail/formats/grib/grib.h"
#include "core/modules/sail/formats/polar/polar_file.h"
#include "core/modules/sail/formats/sail_export.h"
#include "core/modules/sail/formats/sail_import.h"
#include "tests/core/modules/sail/grib_samples.h"
#include "tests/core/modules/sail/regatta.h"
#include "tests/support/files.h"
#include "tests/support/test.h"

#include <QTimeZone>

using namespace roam;
using namespace roam::sail;
using namespace roam::test;

namespace {

QByteArray bytesOf(const std::string& path)
{
    return QByteArray::fromStdString(must(readFile(path, 64 * mebibyte)));
}

} // namespace

class TestSailFiles : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    Result<Polar> polarOf(const QByteArray& text)
    {
        return readPolar(m_scratch.write("p.pol", text));
    }
    Result<Forecast> forecastOf(const QByteArray& bytes)
    {
        return readForecast(m_scratch.write("w.grb", bytes));
    }

private Q_SLOTS:
    void realPolars_data()
    {
        QTest::addColumn<double>("twsKn");
        QTest::addColumn<double>("twaDeg");
        QTest::addColumn<double>("speedKn");
        QTest::newRow("vlm_Imoca2008.csv") << 12.5 << -42.5 << (8.85 + 10.33 + 9.58 + 11.24) / 4;
        QTest::newRow("vlm_Mono650.csv") << 10.0 << 90.0 << 7.345;
        QTest::newRow("vlm_IceBreaker.csv") << 0.0 << 0.0 << 5.0;
        QTest::newRow("opencpn_Bavaria_38.pol") << 12.0 << 52.0 << 6.9;
        QTest::newRow("opencpn_Example-24-60.pol") << 30.0 << 52.0 << 4.5;
        QTest::newRow("opencpn_comma.csv") << 12.0 << 90.0 << 0.0;
        QTest::newRow("orc_table.csv") << 25.0 << 150.0 << 7.32;
        QTest::newRow("orc_First31.7.json") << 6.0 << 43.5 << 3.06 / 0.725374371;
        QTest::newRow("expedition_Class40RC3.txt") << 5.0 << 45.0 << 5.45;
        QTest::newRow("designer_OE36.txt") << 10.0 << 90.0 << 6.9;
        QTest::newRow("table_pogoS2.txt") << 1.0 << 16.5 << 1.23 / 4;
    }

    void realPolars()
    {
        QFETCH(double, twsKn);
        QFETCH(double, twaDeg);
        QFETCH(double, speedKn);
        ROAM_SHARED_FILE(path, std::string("sailing/real/polars/") + QTest::currentDataTag());
        ROAM_NEAR(must(readPolar(path)).speedKn(twsKn, twaDeg), speedKn, 1e-6);
    }

    void polarDialectsAgree_data()
    {
        QTest::addColumn<QByteArray>("text");
        const auto row = [](const char* name, const char* text) {
            QTest::newRow(name) << QByteArray(text);
        };
        row("tabs", "TWA\t10\t20\r\n60\t5.5\t7\r\n120\t6\t9.25");
        row("decimal commas", "twa/tws;10;20\n60;5,5;7\n120;6;9,25\n");
        row("quoted decimal commas",
            "\"TWA\",\"10\",\"20\"\n\"60\",\"5,5\",\"7\"\n\"120\",\"6\",\"9,25\"\n");
        row("spaces", "TWA  10  20\n 60  5,5  7\n120  6  9,25\n");
        row("spaces after commas", "TWA, 10, 20\n60, 5.5, 7\n120, 6, 9.25\n");
        row("title, gaps, note",
            "My boat, 2026;;\n\n;10;20\n;;\n60;5.5;7\n\n120;6;9.25\nMeasured at sea\n");
        row("margins", ",TWA,10,20,\n,60,5.5,7,\n,120,6,9.25,\n");
        row("units", "\xef\xbb\xbfTWA;10 kn;20 KTS\n60\xc2\xb0;5.5;7\n120\xb0;6;9.25\n");
        row("zero corner, any order", "0;10;20\n120;6;9.25\n60;5.5;7\n");
        row("on its side", "TWS\\TWA;60;120\n10;5.5;6\n20;7;9.25\n");
        row("both tacks", "TWA;10;20\n60;5.5;7\n120;6;9.25\n240;6;9.25\n300;5.5;7\n");
        row("expedition", "!a boat\nTWS TWA V TWA V\n10 60 5.5 120 6\n20 60 7 120 9.25\n");
        row("french units", "TWA;10 nds;20 nœuds\n60;5,5;7\n120;6;9,25\n");
        row("dashes", "TWA;10;20\n30;-;-\n60;5.5;7\n120;6;9.25\n");
        row("a list with more columns", "TWA,TWS,VMG,BSP,Heel\n60,10,2.75,5.5,9\n120,10,3,6,4\n"
                                        "60,20,3.5,7,20\n120,20,4.6,9.25,11\n");
        row("a list with more columns, named in words",
            "True wind speed (kn);Wind angle;Boat speed;VMG;Heel angle\n10;60;5.5;2.75;9\n"
            "10;120;6;3;4\n20;60;7;3.5;20\n20;120;9.25;4.6;11\n");
        row("orc",
            R"({"vpp": {"speeds": [10, 20], "angles": [60, 120], "60": [5.5, 7], "120": [6, 9.25]}})");
    }

    void polarDialectsAgree()
    {
        QFETCH(QByteArray, text);
        const Polar polar = must(polarOf(text));
        ROAM_NEAR(polar.speedKn(15, 90), (5.5 + 7 + 6 + 9.25) / 4, 1e-12);
        QCOMPARE(polar.digest(), must(polarOf("TWA\\TWS;10;20\n60;5.5;7\n120;6;9.25\n")).digest());
    }

    void aListWithTwoBoatSpeedsIsRefused()
    {
        const Result<Polar> polar =
            polarOf("TWS;TWA;BSP;STW;Heel\n10;60;5.5;5.1;9\n10;120;6;5;4\n");
        QVERIFY(!polar);
        ROAM_CONTAINS(polar.error().cause.english(), "\"BSP\" and \"STW\"");
    }

    void polarGapsAreFilledFromNeighbours()
    {
        const Polar polar = must(polarOf("TWA;10;20;30\n60;4;;8\n90;;7;9\n100;;;\n120;6;9;11\n"));
        QCOMPARE(polar.speedKn(20, 60), 6);
        QCOMPARE(polar.speedKn(10, 90), 5);
        const Polar orc = must(polarOf("twa/tws;6;8;10\n44;4;0;0\n42;0;5;0\n40;0;0;6\n52;5;6;7\n"));
        QCOMPARE(orc.speedKn(10, 46), 6.5);
    }

    void badPolarsNameTheCause_data()
    {
        QTest::addColumn<QByteArray>("text");
        const auto row = [](const char* cause, const char* text) {
            QTest::newRow(cause) << QByteArray(text);
        };
        row("p.pol: line 3, column 2: \"fast\" is not a number", "TWA;10;20\n60;5;7\n120;fast;9\n");
        row("line 1, column 3: \"x\" is not a number", "TWA;10;x\n60;5;7\n");
        row("line 3: 1 speed for the header's 2 winds", "TWA;10;20\n60;5;7\n120;6");
        row("no boat makes 70 kn", "TWA;10;20\n60;70;7\n");
        row("wind speed 10 is given twice", "TWA;10;10\n60;5;7\n");
        row("two speeds are given", "TWA;10;20\n60;5;7\n60;6;7\n");
        row("no rows of wind angles", "TWA;10;20\n");
        row("line 2: expected a header", "10 60 5 120 6\n20 60 7 120\n");
        row("no rows of numbers", "");
        row("for apparent wind", "AWA/AWS;10;20\n60;5;7\n120;6;9\n");
        row("vpp.60: expected one figure",
            R"({"vpp": {"speeds": [6, 8], "angles": [60], "60": [5]}})");
    }

    void badPolarsNameTheCause()
    {
        QFETCH(QByteArray, text);
        ROAM_CONTAINS(failureOf(polarOf(text)), QTest::currentDataTag());
    }

    void realGribs()
    {
        ROAM_SHARED_FILE(real, "sailing/real/");
        std::map<QString, Forecast> forecasts;
        QList<CsvRow> rows = csvFileRows(real + "grib_values.csv");
        QCOMPARE(rows.size(), 18);
        rows.append(rows.last());
        rows.last()["file"] = "derived/plain.grb.gz";
        for (const CsvRow& row : rows) {
            if (!forecasts.contains(row["file"])) {
                forecasts.emplace(row["file"],
                                  must(readForecast(real + row["file"].toStdString())));
            }
            QDateTime time =
                QDateTime::fromString(row["valid_date"] + row["valid_hhmm"], "yyyyMMddhhmm");
            time.setTimeZone(QTimeZone::utc());
            const Point flow =
                flowMs(forecasts.at(row["file"]), {row["lat"].toDouble(), row["lon"].toDouble()},
                       time.toSecsSinceEpoch());
            ROAM_NEAR(row["short_name"] == "10u" ? flow.x : flow.y, row["value_ms"].toDouble(),
                      0.011);
        }
        const Forecast& global = forecasts.at("grib/gfs_global_2p5.grib2");
        ROAM_NEAR(flowMs(global, {-40, -1.25}).x, (10.57 + flowMs(global, {-40, 0}).x) / 2, 1e-4);
    }

    void gribScanningOrdersAgree()
    {
        const std::array files{
            eastwardWind({1, 2, 3, 4, 5, 6}),
            eastwardWind({3, 2, 1, 6, 5, 4}, {{"iScansNegatively", 1},
                                              {"longitudeOfFirstGridPoint", 22'000'000},
                                              {"longitudeOfLastGridPoint", 20'000'000}}),
            eastwardWind({1, 4, 2, 5, 3, 6}, {{"jPointsAreConsecutive", 1}}),
            eastwardWind({1, 2, 3, 4, 5, 6}, {{"typeOfFirstFixedSurface", 1}}),
            eastwardWind({9, 9, 9, 9, 9, 8}, {{"typeOfFirstFixedSurface", 1}}) +
                eastwardWind({7, 7, 7, 7, 7, 8}, {{"scaledValueOfFirstFixedSurface", 80}}) +
                eastwardWind({1, 2, 3, 4, 5, 6})};
        for (const QByteArray& file : files) {
            const Forecast forecast = must(forecastOf(file));
            ROAM_NEAR(flowMs(forecast, {11, 20}).x, 1, 1e-3);
            ROAM_NEAR(flowMs(forecast, {10, 22}).x, 6, 1e-3);
            ROAM_NEAR(flowMs(forecast, {10.25, 20.5}).x, 3.75, 1e-3);
        }
    }

    void maskedNodesAreLeftOut()
    {
        const Forecast one = must(forecastOf(eastwardWind({1, 2, 9999, 4, 5, 6})));
        ROAM_NEAR(flowMs(one, {10.5, 21.5}).x, (2 + 5 + 6) / 3.0, 1e-3);
        const Forecast all = must(forecastOf(eastwardWind({1, 9999, 9999, 4, 9999, 9999})));
        QCOMPARE(all.at({10.5, 21.5}, all.firstTime(), {}).cover, Cover::Masked);
        QCOMPARE(all.at({10.5, 19.9}, all.firstTime(), {}).cover, Cover::OffGrid);
    }

    void badGribsNameTheCause()
    {
        const QByteArray whole = bytesOf(dataFile("sailing/wind_smooth.grb2"));
        ROAM_CONTAINS(failureOf(forecastOf(whole.chopped(100))), "the file is cut off");
        ROAM_CONTAINS(failureOf(forecastOf(gribField(2, {1, 2, 3, 4, 5, 6}))),
                      "lacks its V component");
        ROAM_CONTAINS(failureOf(forecastOf(gribField(22, {1, 2, 3, 4, 5, 6}))),
                      "w.grb: the file holds no wind");
        ROAM_CONTAINS(failureOf(forecastOf("<html>Not found</html>")), "not a GRIB file");
        ROAM_CONTAINS(failureOf(forecastOf("BZh91AY&SY and no more")), "cut off or damaged");
        for (const int sectionLengthAt : {19, 37, 113, 165, 170}) {
            QByteArray damaged = whole;
            damaged[sectionLengthAt] = 'Z';
            ROAM_CONTAINS(failureOf(forecastOf(damaged)), "message 1: damaged");
        }
        for (qsizetype size = 8; size < 500; size += 7) {
            QVERIFY(!forecastOf(whole.left(size)));
        }
    }

    void onlySoundMessagesReachTheLibrary()
    {
        // This gives edition 3 and a length of a terabyte.
        const QByteArray vast = "GRIB" + QByteArray::fromHex("ffff0003 000000ff00ff0000 ffffffff");
        ROAM_CONTAINS(failureOf(forecastOf(vast)), "not a GRIB file of edition 1 or 2");
        const QByteArray whole = bytesOf(dataFile("sailing/wind_smooth.grb2"));
        QCOMPARE(must(forecastOf(vast + whole + vast)).wind().grids().size(),
                 must(forecastOf(whole)).wind().grids().size());

        // Edition 1, with 28 bytes of product and 12 of data.
        const QByteArray old = "GRIB" + QByteArray::fromHex("000034 01 00001c") +
                               QByteArray(25, 0) + QByteArray::fromHex("00000c") +
                               QByteArray(9, 0) + "7777";
        ROAM_CONTAINS(failureOf(forecastOf(old)), "holds no wind");
        ROAM_CONTAINS(failureOf(forecastOf(old.chopped(1))), "message 1: the file is cut off");
        for (const int at : {10, 38, 51}) {
            ROAM_CONTAINS(failureOf(forecastOf(whole + QByteArray(old).replace(at, 1, "Z"))),
                          "its sections do not fit together");
        }
    }

    void damagedCcsdsIsRefused()
    {
        ROAM_SHARED_FILE(path, "sailing/real/derived/ccsds.grb2");
        for (const int sizeAt : {165, 167}) {
            QByteArray damaged = bytesOf(path);
            damaged[sizeAt] = 0;
            ROAM_CONTAINS(failureOf(forecastOf(damaged)), "blocks of no size");
        }
    }

    void droppedFilesAreToldApartByContent()
    {
        Scene scene = chartWith(steadyRace());
        scene.startUtc = 0;
        const auto drop = [&](const char* name, const QByteArray& bytes) {
            return importSailFile(scene, m_scratch.write(name, bytes))
                .map([&](const Command& command) { command.applyTo(scene); });
        };
        must(drop("a.pol", bytesOf(dataFile("sailing/wind_smooth.grb2"))));
        must(drop("b.gpx", "# From a GRIB viewer\nTWA;10\n90;7\n"));
        must(drop("c.grb", R"(<gpx><wpt lat="1" lon="1"/><rte><rtept lat="45" lon="-20"/>
                              <rtept lat="46" lon="-20"><name>A &amp; B</name></rtept></rte></gpx>)"));
        const auto& design = scene.design<RaceDesign>();
        QCOMPARE(design.weather.file, m_scratch.path("a.pol"));
        QCOMPARE(utcText(scene.startUtc), "2026-01-01T00:00:00Z");
        QCOMPARE(design.polar.file, m_scratch.path("b.gpx"));
        QVERIFY(design.start == (Place{45, -20}) && design.gates.size() == 1);
        QCOMPARE(design.gateTitle(0), "A & B");
        QVERIFY(GateLine(design.gates[0], scene.frame).crossing({45.9, -20}, {46.1, -20}));

        ROAM_CONTAINS(failureOf(drop("d", "<gpx>\n<wpt lat='95' lon='0'/></gpx>")),
                      "line 2: latitude 95");
        ROAM_CONTAINS(failureOf(drop("e", "<gpx><wpt lat='5' lon='0'/>")), "cut off");
        ROAM_CONTAINS(failureOf(drop("f", "<kml/>")), "not a GPX file");
        ROAM_CONTAINS(failureOf(drop("g", "<gpx/>")), "no route");
    }

    void realGpx()
    {
        ROAM_SHARED_FILE(real, "sailing/real/gpx/");
        const NamedRoute route = must(readGpx(real + "opencpn_route.gpx"));
        QCOMPARE(route.stops.size(), 13U);
        ROAM_NEAR(route.stops[0].at.lat, 65.5, 0.3);
        const NamedRoute transat = must(readGpx(real + "gweatherrouting_transat.gpx"));
        QCOMPARE(transat.stops.back().name, "Guadalupe");
        QVERIFY(transat.stops.back().at == (LatLon{16, -61}));
    }

    void exportsKeepNamesAsText()
    {
        RaceDesign design = steadyRace();
        design.gates = {gateAcross(0.0125)};
        design.boats = {boatOn(0, {0, 0})};
        design.boats[0].name = "=<b>\x01&";
        Regatta race(design);

        const std::string gpx = sailTracksGpx(race.scenario, hours);
        ROAM_CONTAINS(gpx, "<name>=&lt;b&gt;&amp;</name>");
        ROAM_CONTAINS(gpx, "<time>2026-01-01T00:05:00Z</time>");
        const NamedRoute track = must(readGpx(m_scratch.write("t.gpx", gpx.c_str())));
        QCOMPARE(track.stops.size(), 3U);
        ROAM_NEAR(track.stops[2].at.lat, 0.0125, 1e-7);

        const QList<CsvRow> fixes = csvRows(asQString(sailTracksCsv(race.scenario, hours)));
        QCOMPARE(fixes[1]["loch_nm"], "0.5");
        const CsvRow result = csvRows(asQString(sailResultsCsv(race.scenario, hours))).first();
        QVERIFY(result["name"].startsWith("'="));
        ROAM_NEAR(result["race_time_s"].toDouble(), 450, 1e-3);
    }
};

ROAM_TEST(TestSailFiles)
#include "test_sail_files.moc"
