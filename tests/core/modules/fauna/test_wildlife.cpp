#include "core/document/open.h"
#include "core/engine/simulation.h"
#include "core/modules/fauna/commands.h"
#include "core/modules/fauna/fauna_system.h"
#include "core/sim/player_commands.h"
#include "core/world/block_source.h"
#include "tests/support/built_in.h"
#include "tests/support/run_cli.h"
#include "tests/support/test.h"

using namespace roam;
using namespace roam::fauna;
using namespace roam::test;

namespace {

Scenario openWorld(const std::vector<Command>& design = {})
{
    Scenario scenario = must(openScenario("example:open-world"));
    for (const Command& command : design) {
        if (const CheckResult checkResult = command.applyTo(scenario.scene); !checkResult) {
            abortTest(asQString(checkResult.reason));
        }
    }
    return scenario;
}

const FaunaSystem& faunaOf(const Simulation& simulation)
{
    return static_cast<const FaunaSystem&>(*simulation.system("fauna"));
}

/// The animals whose herds live in `area`, by name.
std::map<std::string, SubtilePosition> animalsFrom(const Simulation& simulation,
                                                   const TileRect& area)
{
    const Population& population = faunaOf(simulation).population();
    std::map<std::string, SubtilePosition> animals;
    for (AnimalIndex index = 0; index < population.size(); ++index) {
        if (area.contains(population.herdOf(population[index]).home)) {
            animals[population.idOf(index).text()] = population[index].at;
        }
    }
    return animals;
}

} // namespace

class TestWildlife : public QObject {
    Q_OBJECT

    Tile m_start = openWorld().scene.player->positionAt(0).tile();

private Q_SLOTS:
    void aCellsAnimalsAreTheSameWhateverTheLeafSize()
    {
        const TileRect near = TileRect::of(m_start).grown(64);
        const auto animals = animalsFrom(Simulation(openWorld()), near);
        QVERIFY(animals.size() > 30);
        QVERIFY(animals == animalsFrom(Simulation(openWorld({SetPaging{3, 0}})), near));
        QVERIFY(animals == animalsFrom(Simulation(openWorld({SetPaging{100, 2}})), near));

        Scenario reseeded = openWorld();
        ++reseeded.scene.seed;
        QVERIFY(animals != animalsFrom(Simulation(reseeded), near));
        QVERIFY(animalsFrom(Simulation(openWorld({SetWildlife{0}})), near).empty());
    }

    void theAwakeAreThoseInTheSquareAndNoneIsLostOrDoubled()
    {
        Scenario scenario = openWorld();
        RandomStream random{4};
        for (Tick tick = 20; tick < 1200; tick += 20) {
            const Tile place = m_start + Tile{random.between(-300, 300), random.between(-300, 300)};
            const std::array<Command, 5> edits{
                TeleportPlayer{place}, TeleportPlayer{place}, PlaceHerds{{{place, "goat", 2}}},
                SetPaging{random.real(4, 30), random.below(6)},
                SteerPlayer{{random.between(-1, 1), random.between(-1, 1)}}};
            scenario.addInput(tick, edits[random.below(edits.size())]);
        }
        Simulation simulation(scenario);
        std::map<std::string, SubtilePosition> before;
        for (Tick tick = 0; tick < 1200; tick += 30) {
            simulation.runTo(tick);
            const FaunaSystem& system = faunaOf(simulation);
            const Population& population = system.population();
            const int leaf = system.pager().grid().leafSize();
            const SubtilePosition player = simulation.scene().player->positionAt(tick);
            std::vector<AnimalIndex> inSquare;
            for (AnimalIndex index = 0; index < population.size(); ++index) {
                const SubtilePosition at = population[index].at;
                if (std::max(std::abs(at.x / leaf - player.x / leaf),
                             std::abs(at.y / leaf - player.y / leaf)) <= system.pager().radius()) {
                    inSquare.push_back(index);
                }
                QCOMPARE(population.find(population.idOf(index)), index);
                QVERIFY(simulation.scene().world.isWalkable(at.tile()));
            }
            QVERIFY(system.awake() == inSquare);

            auto now = animalsFrom(simulation, simulation.scene().world.bounds());
            QCOMPARE(std::ssize(now), population.size());
            QVERIFY(std::ranges::all_of(before,
                                        [&](const auto& old) { return now.contains(old.first); }));
            before = std::move(now);
        }
    }

    void theLargestRingVisitsBoundedLand()
    {
        const Simulation simulation(openWorld({SetWildlife{1}, SetPaging{10'000, 64}}));
        QVERIFY(faunaOf(simulation).population().herds().size() <= 33 * 33);
        ROAM_CONTAINS(SetWildlife{65}.check(simulation.scene()).reason, "0 to 64");
    }

    void theHashIsTheSameAtAnyCacheSizeAndThreadCount()
    {
        const auto hashWith = [](const std::string& mib, const std::string& threads) {
            return runCli({"run", "example:open-world", "--for", "1min", "--json", "--cache-mib",
                           mib, "--threads", threads})
                .json()["hash"]
                .text();
        };
        Scenario uncached = openWorld();
        uncached.scene.world.blockSource()->cache().setBudget(300'000);
        Simulation simulation(uncached);
        simulation.runTo(3600);
        QVERIFY(uncached.scene.world.blockSource()->cache().usage().evictions > 0);
        QCOMPARE(hashWith("1", "2"), hashText(simulation.hash()));
        QCOMPARE(hashWith("4096", "1"), hashText(simulation.hash()));
        ROAM_CONTAINS(runCli({"run", "example:open-world", "--for", "1s", "--cache-mib", "0"}).err,
                      "1 to 4096");
    }
};

ROAM_TEST(TestWildlife)
#include "test_wildlife.moc"
