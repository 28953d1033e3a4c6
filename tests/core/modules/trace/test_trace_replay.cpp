#include "core/base/random.h"
#include "core/engine/runner.h"
#include "core/io/json.h"
#include "core/modules/trace/design.h"
#include "core/modules/trace/formats/trace_reader.h"
#include "tests/core/modules/trace/played.h"

#include <set>

using namespace roam;
using namespace roam::test;

namespace {

/// The rows that share a time, which is in 240ths of a second.
struct Instant {
    int time = 0;
    std::vector<Value> rows;

    Tick tick() const { return (time + 3) / 4; }
};

/// Each key has a row of its own, so that rows can come in any order.
void addRandomRows(const std::string& id, RandomStream& random, std::vector<Value>& rows)
{
    const std::array<Value, 4> anyValue{Value(1.0 * random.below(3)), Value("idle"), Value(true),
                                        Value()};
    const Value::Record choices{{"x", 1.0 * random.between(-2, 8)},
                                {"y", 1.0 * random.between(-2, 8)},
                                {"awake", random.below(2) == 0},
                                {"gone", random.below(4) == 0},
                                {"kind", std::array{"wolf", "deer", "player"}[random.below(3)]},
                                {"hp", anyValue[random.below(4)]},
                                {"state", anyValue[random.below(4)]}};
    for (const Value::Member& choice : choices) {
        if (random.below(choice.name == "kind" ? 6 : 2) == 0) {
            rows.emplace_back(Value::Record{{"id", id}, choice});
        }
    }
}

std::vector<Instant> randomPlay(RandomStream& random)
{
    std::vector<Instant> play;
    for (int time = random.below(9); time < 2400; time += random.between(1, 7)) {
        std::vector<Value> rows{Value::Record()};
        if (random.below(5) == 0) {
            rows[0].set("camera", toValue(std::array{1.0 * random.below(3), 0.0, 5.0, 6.0}));
        }
        for (int number = 1; number <= 6; ++number) {
            if (random.below(3) == 0) {
                addRandomRows("e" + std::to_string(number), random, rows);
            }
        }
        for (int i = 0; i < std::ssize(rows); ++i) {
            rows[i].set("t", time / 240.0);
            std::swap(rows[i], rows[random.below(i + 1)]);
        }
        play.push_back({time, std::move(rows)});
    }
    return play;
}

/// The manual's rules, followed to the letter on plain records.
struct BruteForce {
    std::map<std::string, Value> entities;
    Value camera;
    std::multiset<std::string> pops;

    static std::string nameOf(const Value& entity)
    {
        return entity["kind"].text() + ':' + entity["id"].text().substr(1);
    }

    Value isOnScreen(const Value& entity) const
    {
        if (camera.isNull()) {
            return {};
        }
        const auto [left, top, width, height] = must(fromValue<std::array<double, 4>>(camera));
        const std::optional<double> x = entity["x"].number();
        const std::optional<double> y = entity["y"].number();
        return x && y && left <= *x && *x < left + width && top <= *y && *y < top + height;
    }

    void apply(const Value& row)
    {
        camera = row["camera"].isNull() ? camera : row["camera"];
        if (row["id"].isNull()) {
            return;
        }
        const Value newborn = Value::Record{{"kind", "entity"}, {"awake", true}};
        Value& entity = entities.try_emplace(row["id"].text(), newborn).first->second;
        for (const auto& [key, value] : *row.as<Value::Record>()) {
            entity.set(key, value);
        }
    }

    void play(const Instant& instant, bool isFirst)
    {
        const std::map<std::string, Value> before = entities;
        std::ranges::for_each(instant.rows, [&](const Value& row) { apply(row); });
        const Value yes = true;
        for (const auto& [id, entity] : entities) {
            const bool was = before.contains(id) && before.at(id)["awake"] == yes;
            const bool is = entity["awake"] == yes && entity["gone"] != yes;
            if (!isFirst && was != is && isOnScreen(entity) == yes &&
                entity["kind"] != Value("player")) {
                pops.insert(std::to_string(instant.tick()) + (is ? "pop_in" : "pop_out") +
                            id.substr(1));
            }
        }
        std::erase_if(entities, [&](const auto& each) { return each.second["gone"] == yes; });
    }

    /// By name, the fields that are compared.
    std::map<std::string, std::string> state() const
    {
        std::map<std::string, std::string> all;
        for (const auto& [id, entity] : entities) {
            all[nameOf(entity)] =
                jsonLine(Value::List{id, entity["x"], entity["y"], entity["awake"], entity["hp"],
                                     entity["state"], isOnScreen(entity)});
        }
        return all;
    }
};

std::map<std::string, std::string> shownStateOf(const Simulation& simulation)
{
    std::map<std::string, std::string> all;
    for (const EntityId entity : entitiesOf(simulation)) {
        const std::vector<Field> fields = fieldsOf(simulation, entity, simulation.tick());
        Value::List values;
        for (const char* name : {"id", "x", "y", "awake", "hp", "state", "on_screen"}) {
            values.push_back(fieldAt(fields, name));
        }
        all[entity.text()] = jsonLine(values);
    }
    return all;
}

/// Reads the play in pieces of any size, into the smallest chunks.
Scenario scenarioOf(const std::vector<Instant>& play, RandomStream& random)
{
    std::string text = traceOf({}).toStdString();
    for (const Instant& instant : play) {
        for (const Value& row : instant.rows) {
            text += jsonLine(row) + '\n';
        }
    }
    trace::TraceReader reader(trace::TraceBuilder(1));
    for (std::size_t at = 0, size = 0; at < text.size(); at += size) {
        size = random.between(1, 200);
        must(reader.read(std::string_view(text).substr(at, size)));
    }
    Scenario scenario = must(newTileWorld(16, 16, {}));
    scenario.scene.setDesign(trace::Design());
    scenario.scene.replay = {std::make_shared<const trace::Trace>(must(reader.finish()))};
    return scenario;
}

} // namespace

class TestTraceReplay : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyTickEqualsABruteForce_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= 12; ++seed) {
            QTest::addRow("seed %d", seed) << seed;
        }
    }
    void everyTickEqualsABruteForce()
    {
        QFETCH(const int, seed);
        RandomStream random{static_cast<std::uint64_t>(seed)};
        const std::vector<Instant> play = randomPlay(random);
        const Scenario scenario = scenarioOf(play, random);
        const trace::Trace& read = *trace::PlacedTrace::of(scenario.scene).trace;
        QCOMPARE(read.badLines, 0);
        QVERIFY(read.chunks.size() > 3);

        BruteForce expected;
        Recorder reports;
        Simulation simulation(scenario, modulesOf(scenario.scene), reports);
        auto next = play.begin();
        for (Tick tick = 0; tick <= 610; ++tick) {
            for (; next != play.end() && next->tick() <= tick; ++next) {
                expected.play(*next, next == play.begin());
            }
            simulation.runTo(tick, reports);
            QVERIFY2(shownStateOf(simulation) == expected.state(), QByteArray::number(tick));
            QCOMPARE(simulation.system("trace")->summary()["entities"],
                     Value(expected.entities.size()));
        }
        std::multiset<std::string> pops;
        for (const Event& event : reports.events) {
            pops.insert(std::to_string(event.tick) + std::string(event.kind->name) +
                        std::to_string(event.entity.key[0]));
        }
        QVERIFY(expected.pops.size() > 5);
        QVERIFY(pops == expected.pops);
        QVERIFY(must(verifyScenario(scenario, 610)) > 100);
    }

    void aTraceIsUnchangedByLaterRows()
    {
        trace::TraceBuilder builder(1);
        std::vector<trace::Trace> traces;
        for (int second = 0; second < 100; ++second) {
            must(builder.add({.t = 1.0 * second, .id = "a1", .x = second, .y = 0}));
            builder.endInstant();
            traces.push_back(builder.trace());
        }
        for (int second = 0; second < 100; ++second) {
            QCOMPARE(traces[second].at(never).poses().at(0).at.x, second);
        }
        QVERIFY(traces[50].chunks.front() == traces[99].chunks.front());
    }
};

ROAM_TEST(TestTraceReplay)
#include "test_trace_replay.moc"
