#include "core/io/json.h"
#include "tests/core/modules/city/plan/plan_fixtures.h"
#include "tests/support/files.h"
#include "tests/support/test.h"

using namespace roam;
using namespace roam::city;
using namespace roam::test;
using namespace roam::zeus;

namespace {

const GameData& gameData()
{
    static const Scene scene = blankCity(1, 1);
    return gameDataOf(*scene.design<Design>().catalogue);
}

const Model& modelNamed(const QString& difficulty)
{
    return gameData()
        .models[static_cast<std::size_t>(must(fromValue<Difficulty>(difficulty.toStdString())))];
}

Level levelNamed(const QString& name)
{
    return must(fromValue<Level>(name.toStdString()));
}

Balance balanceOf(const CityChoices& choices, const QString& houses, std::int64_t jobs = 0)
{
    Census census{.jobs = jobs};
    for (const QString& part : houses.split(' ')) {
        census.houses[indexOf(levelNamed(part.section(':', 0, 0)))] = part.section(':', 1).toInt();
    }
    census.taxed = census.houses;
    return Balance::of(census, CitySettings(choices, gameData()));
}

/// The figures of a balance under the names that the references use.
QMap<QString, qlonglong> referenceFigures(const Balance& balance,
                                          std::span<const Requirement> requirements)
{
    QMap<QString, qlonglong> figures{
        {"commoners", balance.commoners}, {"nobles", balance.nobles},
        {"workers", balance.workers},     {"jobs", balance.jobs},
        {"tax_a_year", balance.tax},      {"wages_a_year", balance.wages}};
    for (const Need need : {Need::Food, Need::Fleece, Need::Oil, Need::Wine}) {
        figures[asQString(nameOf(need)) + "_units"] = balance.usedOf(need);
    }
    for (const Requirement& each : requirements) {
        figures[asQString(each.name)] = each.needed;
    }
    return figures;
}

QString ringsText(const AppealRings& rings)
{
    QStringList words;
    for (const int value : std::span(rings.values).first(rings.count)) {
        words << QString::number(value);
    }
    return words.join(' ');
}

} // namespace

class TestHouseLevels : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theCatalogueHasEveryBuildingOfTheGame()
    {
        const Scene scene = blankCity(1, 1);
        const QList<CsvRow> rows = csvFileRows(dataFile("zeus/buildings.csv"));
        QCOMPARE(rows.size(), 128);
        for (const CsvRow& row : rows) {
            const BuildingType* type =
                scene.design<Design>().catalogue->find(row["name"].toStdString());
            QCOMPARE(type == nullptr, row["category"] == "Roads");
            if (type != nullptr) {
                QCOMPARE(asQString(type->title()), row["label"]);
                QCOMPARE(type->id, row["id"].toInt());
                QVERIFY(row["width"].isEmpty() || (type->width == row["width"].toInt() &&
                                                   type->height == row["height"].toInt()));
                QCOMPARE(traitsOf(*type).people ? asQString(nameOf(*traitsOf(*type).people))
                                                : "any",
                         row["city"]);
            }
            for (const std::string_view name : namesOf(Difficulty())) {
                const QString difficulty = asQString(name);
                const BuildingFigures& figures =
                    modelNamed(difficulty).buildings[row["id"].toInt()];
                QCOMPARE(figures.cost, row["cost_" + difficulty].toInt());
                QCOMPARE(figures.fire, row["fire_" + difficulty].toInt());
                QCOMPARE(figures.damage, row["damage_" + difficulty].toInt());
                QCOMPARE(figures.employees, row["employees"].toInt());
                QCOMPARE(ringsText(AppealRings::of(figures.appeal, type != nullptr
                                                                       ? traitsOf(*type).shape
                                                                       : AppealShape::Tile)),
                         row["appeal_rings"]);
            }
        }
    }

    void everyReferenceHouseReachesAndHoldsItsLevel()
    {
        const QList<CsvRow> rows = csvFileRows(dataFile("zeus/house_level_cases.csv"));
        QCOMPARE(rows.size(), 241);
        for (const CsvRow& row : rows) {
            const QStringList has = row["has"].split(' ');
            HouseState house{.isElite = row["kind"] == "elite",
                             .appeal = row["appeal"].toInt(),
                             .culture = row["culture"].toInt(),
                             .hasWater = has.contains("water"),
                             .hasStadiumOrMuseum = has.contains("stadium_or_museum")};
            for (const Need need : soldNeeds) {
                house.goods |= has.contains(asQString(nameOf(need))) ? goodsFor(need) : 0;
            }
            const LevelRules rules(modelNamed(row["difficulty"]));
            const QString got = asQString(nameOf(rules.reached(house))) + ' ' +
                                asQString(nameOf(rules.held(house)));
            QVERIFY2(got == row["reached"] + ' ' + row["held"],
                     qPrintable(got + " for " + row.values().join(',')));
            const std::optional<Level> next = LevelRules::nextAfter(rules.reached(house));
            QVERIFY(!next || !rules.lacksFor(*next, house).empty());
        }
    }

    void everyReferenceCityHasItsBalance()
    {
        const Scene scene = blankCity(1, 1);
        const QList<CsvRow> rows = csvFileRows(dataFile("zeus/balance_cases.csv"));
        QCOMPARE(rows.size(), 6);
        for (const CsvRow& row : rows) {
            const CityChoices choices{
                .difficulty = must(fromValue<Difficulty>(row["difficulty"].toStdString())),
                .wage =
                    static_cast<Wage>(QList{0, 20, 26, 30, 34, 40}.indexOf(row["wage"].toInt())),
                .tax = static_cast<TaxRate>(
                    QList{0, 3, 7, 9, 11, 15, 20}.indexOf(row["tax_percent"].toInt())),
                .healthPercent = row["health"].toInt()};
            const Balance balance = balanceOf(choices, row["houses"], row["jobs"].toInt());
            const auto figures =
                referenceFigures(balance, requirementsOf(balance, scene.design<Design>(), {}));
            for (const QString& name : row.keys()) {
                if (!QStringList{"difficulty", "houses", "wage", "tax_percent", "health"}.contains(
                        name)) {
                    QVERIFY2(figures.value(name, -1) == row[name].toInt(),
                             qPrintable(name + " of " + row["houses"]));
                }
            }
        }
    }

    void theReferenceTownHasItsLevelsAndTotals()
    {
        const Value town = must(readJsonFile(dataFile("zeus/town.json")));
        for (const Value& result : *town["results"].as<Value::List>()) {
            Scene scene = referenceMap(town);
            choose(scene, "difficulty", result["difficulty"]);
            CityAnalysis analysis = CityAnalysis::started(scene);
            analysis.measure(scene, {});
            const ZeusPlan plan =
                result["culture"] == 90
                    ? ZeusPlan(scene, analysis, ZeusPlan::Serving::Assumed)
                    : givenPlan(scene, {"water_carrier", "clerk", "philosopher", "athlete", "actor",
                                        "food", "fleece", "oil", "wine", "armour", "horses"});
            QCOMPARE(plan.houses().size(), 25U);
            for (const Value& expected : *result["houses"].as<Value::List>()) {
                const PlannedHouse& house = *plan.houseAt(must(fromValue<Tile>(expected["at"])));
                QCOMPARE(house.state.appeal, must(fromValue<int>(expected["reads"])));
                QCOMPARE(nameOf(house.reached), expected["level"].text());
            }
            const PlanTotals totals = plan.totalsOf(std::nullopt);
            auto figures = referenceFigures(totals.balance, totals.requirements);
            figures["cost"] = totals.cost;
            for (const auto& [name, value] : *result["totals"].as<Value::Record>()) {
                QCOMPARE(asQString(name) + QString::number(figures[asQString(name)]),
                         asQString(name + value.text()));
            }
            const auto grid =
                must(fromValue<std::optional<std::vector<std::vector<int>>>>(result["appeal"]));
            for (const Tile tile : grid ? scene.world.bounds() : TileRect()) {
                QCOMPARE(plan.appeal().at(tile), (*grid)[tile.y][tile.x]);
            }
        }
    }

    void theShareWhoWorkIsAsPlayersMeasured()
    {
        const std::array<std::array<int, 6>, 5> published{{{42, 46, 49, 52, 55, 57},
                                                           {37, 41, 44, 47, 50, 52},
                                                           {32, 36, 39, 42, 45, 47},
                                                           {29, 33, 36, 39, 42, 44},
                                                           {27, 31, 34, 37, 40, 42}}};
        for (const Tile cell : TileRect{0, 0, 6, 5}) {
            const CityChoices choices{.difficulty = static_cast<Difficulty>(cell.y),
                                      .wage = static_cast<Wage>(cell.x)};
            QCOMPARE(balanceOf(choices, "townhouse:50").workers, 30 * published[cell.y][cell.x]);
        }
    }

    void peopleTaxAndGoodsAreAsPlayersPublished()
    {
        QCOMPARE(balanceOf({}, "townhouse:40").people(), 2400);
        // The published city has 800 people in townhouses, which is a third of 40 of them.
        const CityChoices mortal{.difficulty = Difficulty::Mortal};
        QCOMPARE(balanceOf(mortal, "hut:75 townhouse:40 estate:15").tax, 3 * 3888);
        const QList<std::pair<QString, int>> foodAMonth{
            {"hut", 0},       {"shack", 4},      {"hovel", 6},      {"homestead", 8},
            {"tenement", 10}, {"apartment", 12}, {"townhouse", 15}, {"residence", 1},
            {"mansion", 2},   {"manor", 4},      {"estate", 6}};
        for (const auto& [name, food] : foodAMonth) {
            const Balance one = balanceOf({}, name + ":1");
            const Level level = levelNamed(name);
            QCOMPARE(one.usedOf(Need::Food), 12 * food);
            QCOMPARE(one.usedOf(Need::Fleece), level >= Level::Homestead ? 24 : 0);
            QCOMPARE(one.usedOf(Need::Oil), level >= Level::Apartment ? 24 : 0);
            QCOMPARE(one.usedOf(Need::Wine), level >= Level::Manor ? 24 : 0);
        }
    }

    void theStepsThatAskForAppealAndVenuesAreAsPublished()
    {
        const Model& hero = gameData().models[static_cast<std::size_t>(Difficulty::Hero)];
        const auto rises = [&](Level level) { return hero.of(level).risesAtOrAbove; };
        QVERIFY(rises(Level::Hovel) > rises(Level::Shack));
        QCOMPARE(rises(Level::Homestead), rises(Level::Hovel));
        for (const Level level :
             {Level::Tenement, Level::Apartment, Level::Residence, Level::Mansion, Level::Manor}) {
            QVERIFY(rises(level) > rises(static_cast<Level>(indexOf(level) - 1)));
        }

        Scene scene = cityOf("EEEE\nEEEE\nEEEE\nEEEE\n==============================");
        for (const Tile at : {Tile{4, 1}, Tile{0, 5}, Tile{3, 5}}) {
            place(scene, "monument", at);
        }
        place(scene, "stadium", {15, 5});
        const auto levelWith = [&](const QStringList& walkers, bool hasShows) {
            return givenPlan(scene,
                             walkers +
                                 QStringList{"food", "fleece", "oil", "wine", "armour", "horses"},
                             hasShows)
                .houses()[0]
                .reached;
        };
        QCOMPARE(levelWith({"philosopher", "athlete", "actor"}, false), Level::Mansion);
        QCOMPARE(levelWith({"philosopher", "athlete", "actor"}, true), Level::Manor);
        QCOMPARE(levelWith({"philosopher", "athlete", "actor", "competitor"}, true), Level::Estate);
        QCOMPARE(levelWith({"scholar", "astronomer", "inventor", "curator"}, true),
                 Level::Abandoned);
    }

    void producersMakeWhatPlayersPublished()
    {
        const Scene scene = blankCity(1, 1);
        const auto loadsOf = [&](std::string_view name) {
            const BuildingTraits& traits = traitsOf(*scene.design<Design>().catalogue->find(name));
            return traits.loadsAYear * traits.herd.value_or(1);
        };
        for (const auto* name : {"wheat_farm", "onion_farm", "carrot_farm", "sheep", "goat"}) {
            QCOMPARE(loadsOf(name), 8);
        }
        for (const auto* name :
             {"olive_press", "winery", "armoury", "sculpture_studio", "horse_ranch"}) {
            QCOMPARE(loadsOf(name), 6);
        }
        QCOMPARE(loadsOf("masonry_shop"), 12);
    }

    void aphroditeLowersEveryThreshold()
    {
        Scene scene = cityOf("HH\nHH\n==");
        const QStringList everything{"water_carrier", "athlete", "actor", "food", "fleece", "oil"};
        QCOMPARE(givenPlan(scene, everything).houses()[0].reached, Level::Hovel);
        place(scene, "sanctuary_aphrodite", {50, 20});
        QCOMPARE(givenPlan(scene, everything).houses()[0].reached, Level::Tenement);
    }
};

ROAM_TEST(TestHouseLevels)
#include "test_house_levels.moc"
