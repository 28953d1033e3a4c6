#include "core/modules/city/zeus/calendar.h"
#include "core/modules/city/zeus/catalogue.h"
#include "core/modules/city/zeus/patrol_table.h"
#include "tests/core/modules/city/fixtures.h"
#include "tests/support/files.h"
#include "tests/support/test.h"

using namespace roam;
using namespace roam::city;
using namespace roam::zeus;
using namespace roam::test;

namespace {

std::vector<int> numbersIn(const QString& text, QChar separator)
{
    std::vector<int> numbers;
    for (const QString& part : text.split(separator, Qt::SkipEmptyParts)) {
        numbers.push_back(part.toInt());
    }
    return numbers;
}

/// The frames that a real walker shows at each distance from its exit, until it turns round.
std::vector<int> framesShown(int speedValue, PatrolClass patrol)
{
    SteppedCity run(straightRoad("watchpost", 80, {speedValue, patrol}));
    run.runTo(walkerSent);
    std::vector<int> shown;
    for (bool last = false; !last; run.run(1)) {
        const Walker walker = run.firstWalker();
        last = walker.patrolFrames > 0;
        shown.resize(std::lround((run.city.positionOf(walker).x - 2.5) * 15) + 1);
        ++shown.back();
    }
    return shown;
}

} // namespace

class TestPatrols : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void walkersShowEveryMotif()
    {
        for (const CsvRow& row : csvFileRows(dataFile("walkers/speed_table.csv")).mid(1)) {
            const int value = row["value"].toInt();
            const std::vector<int> initial = numbersIn(row["initial_motif"], '/');
            const std::vector<int> periodic = numbersIn(row["periodic_motif"], '/');
            std::vector<int> expected = initial;
            while (expected.size() < 300) {
                expected.insert(expected.end(), periodic.begin(), periodic.end());
            }
            std::vector<int> shown = framesShown(value, PatrolClass::Long);
            QVERIFY(shown == PatrolPlan::of(value, PatrolClass::Long).occupancy(framesPerYear));
            shown.erase(shown.begin(), std::ranges::find_if(shown, std::identity()));
            shown.resize(expected.size());
            QVERIFY2(shown == expected, qPrintable(row["value"]));
            QVERIFY(Motif::of(value).initial == initial);
            QVERIFY(Motif::of(value).periodic == periodic);
            ROAM_NEAR(speedPatterns[value].subdivisionsPerFrame() * 25.5,
                      row["substeps_per_day"].toDouble(), 1e-9);
        }
    }

    void plansMatchEveryCountedRoute()
    {
        for (const CsvRow& row : csvFileRows(dataFile("walkers/routes.csv"))) {
            for (const PatrolClass patrol : patrolClasses) {
                const PatrolPlan& plan = PatrolPlan::of(row["value"].toInt(), patrol);
                const QString name = asQString(nameOf(patrol));
                QCOMPARE(plan.frames(), row["frames_" + name].toInt());
                QCOMPARE(plan.tiles(), row["tiles_" + name].toInt());
                QCOMPARE(plan.walked.back(), row["substeps_" + name].toInt());
            }
        }
    }

    void walkersFollowTheClosedFormulas()
    {
        const Scene blank = blankCity(1, 1);
        constexpr std::array framesAtValue6{385, 513, 641};
        for (int value = 4; value <= 18; ++value) {
            for (const PatrolClass patrol : patrolClasses) {
                const PatrolLength walked = walkStraightRoad(blank.design<Design>(), value, patrol);
                const double frames =
                    std::ceil(1 + 6.0 * (framesAtValue6[static_cast<int>(patrol)] - 1) / value);
                const double moving = frames - (patrol == PatrolClass::Short ? 1 : 0);
                const double tiles =
                    std::ceil((speedPatterns[value].subdivisionsPerFrame() * moving + 7) / 15);
                const bool formulaOvershoots = value == 13 && patrol == PatrolClass::Long;
                QCOMPARE(walked.frames, frames);
                QCOMPARE(walked.tiles, formulaOvershoots ? 45 : tiles);
            }
        }
    }

    void patrolsEndAsInTheWorkedExamples()
    {
        const auto endOf = [](int value, PatrolClass patrol, int count) {
            const std::vector<int> shown = framesShown(value, patrol);
            return std::vector(shown.end() - count, shown.end());
        };
        const auto total = [](const std::vector<int>& shown) {
            return std::accumulate(shown.begin(), shown.end(), 0);
        };
        QCOMPARE(total(framesShown(11, PatrolClass::Long)), 351);
        QCOMPARE(total(framesShown(9, PatrolClass::Short)), 257);
        QCOMPARE(endOf(9, PatrolClass::Short, 6), (std::vector{1, 0, 1, 1, 0, 2}));
        QCOMPARE(total(framesShown(3, PatrolClass::Medium)), 1026);
        QCOMPARE(endOf(3, PatrolClass::Medium, 513), std::vector(513, 2));
        QCOMPARE(total(framesShown(2, PatrolClass::Short)), 1155);
        QCOMPARE(framesShown(2, PatrolClass::Short).size(), 385);
        QCOMPARE(endOf(2, PatrolClass::Short, 3), (std::vector{3, 3, 4}));
    }

    void value14PutsSevenSixSixOnItsTiles()
    {
        const std::vector<int> shown = framesShown(14, PatrolClass::Long);
        QString perTile;
        for (auto first = shown.begin() + 1; perTile.size() < 14; first += 15) {
            perTile += QString::number(std::accumulate(first, first + 15, 0));
        }
        ROAM_CONTAINS(perTile, "7667676");
    }

    void turningHopsToTheCentreOfItsTile()
    {
        // 641 subdivisions end on the 11th of a tile, and 513 on the 3rd.
        for (const auto& [type, frame, tile] :
             {std::tuple("watchpost", 641, 44), {"tax_office", 513, 35}}) {
            SteppedCity run(straightRoad(type, 60));
            const Event turn = run.runTo(turnAround);
            QCOMPARE(turn.value, frame);
            ROAM_NEAR(turn.where.x, 2.5 + frame / 15.0, 1e-9);
            run.run(1);
            ROAM_NEAR(run.city.positionOf(run.firstWalker()).x, 1.5 + tile - 1 / 15.0, 1e-9);
            QCOMPARE(run.runTo(walkerHome).value, frame + 15 * (tile - 1));
        }
    }

    void aLoneTileShowsAWalkerBriefly()
    {
        for (const auto& [type, frames] :
             {std::pair("fountain", 3), {"tax_office", 2}, {"watchpost", 2}}) {
            SteppedCity run(straightRoad(type, 1));
            run.runTo(walkerSent);
            int shown = 0;
            for (; run.city.walkersOutNow() > 0; run.run(1)) {
                ++shown;
            }
            QCOMPARE(shown, frames);
            QCOMPARE(run.eventsOf(walkerHome).size(), 1);
        }
    }

    void value0AnimatesOnTheSpot()
    {
        SteppedCity run(straightRoad("gymnasium", 10, {.speedValue = 0}));
        run.run(framesPerYear);
        QCOMPARE(run.city.walkersOutNow(), 1);
        QVERIFY(run.city.positionOf(run.firstWalker()) == Tile(3, 0).centre());
        const int animationFrame = run.city.listWalkers({}).front().animationFrame;
        run.run(1);
        QCOMPARE(run.city.listWalkers({}).front().animationFrame, (animationFrame + 1) % 12);
    }

    void catalogueHasEveryWalker()
    {
        const Catalogue catalogue = *blankCity(1, 1).design<Design>().catalogue;
        const QList<CsvRow> rows = csvFileRows(dataFile("walkers/walkers.csv"));
        QCOMPARE(std::ssize(catalogue.walkers()), rows.size());
        for (CsvRow row : rows) {
            const WalkerType& walker = catalogue.walkers()[must(
                catalogue.walkerIndex(row["walker"].replace(' ', '_').toStdString()))];
            QCOMPARE(traitsOf(walker).figureId, row["figure_id"].toInt());
            QCOMPARE(budgetOf(*walker.tuning.patrol), row["budget"].toInt());
            QCOMPARE(PatrolPlan::of(*walker.tuning.speedValue, *walker.tuning.patrol).tiles(),
                     row["tiles_incl_start"].toInt());
            QCOMPARE(traitsOf(walker).memoryChannel, row["memory_channel"].toInt());
            QCOMPARE(traitsOf(walker).returnsEarly, row["early_return"] == "yes");
            QCOMPARE(walker.passesRoadblocks, row["passes_roadblocks"] == "yes");
            const QString delays = row["spawn_delay_100_75_50_25_1pct"];
            QVERIFY(delays == "not found" ||
                    std::ranges::equal(traitsOf(walker).delays, numbersIn(delays, ' ')));
        }
    }

    void catalogueHasEveryBuildingOfTheWalkerTables()
    {
        const Catalogue catalogue = *blankCity(1, 1).design<Design>().catalogue;
        std::size_t found = 0;
        for (const CsvRow& row : csvFileRows(dataFile("walkers/buildings.csv"))) {
            const auto id = row["type_id"].section('-', 0, 0).section(' ', 0, 0).toUInt();
            if (!structure::isRoad(id) && !structure::isStrip(id)) {
                const auto type = std::ranges::find(catalogue.types(), id, &BuildingType::id);
                QVERIFY2(type != catalogue.types().end(), qPrintable(row["building"]));
                QCOMPARE(type->width, row["w"].toInt());
                QCOMPARE(type->height, row["h"].toInt());
                QCOMPARE(type->sends || !type->trains.empty(), !row["sends"].isEmpty());
                ++found;
            }
        }
        QCOMPARE(found, 51U);
        QCOMPARE(catalogue.find("sanctuary_athena")->animationFrames, 15);
        QCOMPARE(catalogue.find("sanctuary_zeus")->animationFrames, 23);
    }
};

ROAM_TEST(TestPatrols)
#include "test_patrols.moc"
