#include "core/document/chunk_table.h"
#include "core/document/database.h"
#include "core/document/document.h"
#include "core/document/document_text.h"
#include "core/engine/simulation.h"
#include "core/io/files.h"
#include "core/io/json.h"
#include "core/registry/built_in_registry.h"
#include "core/world/block_bytes.h"
#include "tests/fuzz/targets.h"
#include "tests/support/files.h"
#include "tests/support/random_edits.h"
#include "tests/support/test.h"

#include <fmt/core.h>
#include <zstd.h>

namespace roam::fuzz {
namespace {

using test::must;

/// The folder that a document's relative paths start from.
const std::string documentFolder = "/nowhere";

Result<Scenario> scenarioIn(std::string_view text)
{
    return parseJson(text).and_then([](Value&& document) {
        return scenarioFromValue(builtInRegistry(), std::move(document), documentFolder);
    });
}

std::string textFor(const Scenario& scenario)
{
    return documentText(builtInRegistry(), scenarioToValue(scenario, documentFolder));
}

/// Checks that a scenario can be saved, reopened unchanged, and run.
void useScenario(const Scenario& scenario)
{
    const std::string saved = textFor(scenario);
    require(textFor(must(scenarioIn(saved))) == saved);
    Simulation simulation(scenario);
    for (int update = 0; update < 4 && simulation.nextDue() <= longestRun; ++update) {
        simulation.runTo(simulation.nextDue());
    }
    simulation.hash();
}

Seeds documentSeeds()
{
    return {sample("fuzz/world.roam"), sample("fuzz/chart.roam"), sample("fuzz/generated.roam"),
            sample("fuzz/tiled.roam")};
}

bool runDocument(std::string_view bytes)
{
    return scenarioIn(bytes).map(useScenario).has_value();
}

/// Each seed is an edit: "c" for the chart or "w" for the world, a command's name, and its
/// arguments.
Seeds commandSeeds()
{
    std::map<std::string, std::string> byName;
    RandomStream random{1};
    for (int i = 0; i < 300; ++i) {
        const bool onChart = i % 4 == 0;
        const Command edit =
            test::randomEdit((onChart ? smallChart() : smallWorld()).scene, random);
        byName.emplace(fmt::format("{} {}", onChart ? 'c' : 'w', edit.name()),
                       jsonLine(edit.arguments()));
    }
    Seeds seeds;
    for (const auto& [name, arguments] : byName) {
        seeds.push_back(fmt::format("{} {}", name, arguments));
    }
    return seeds;
}

bool runCommand(std::string_view bytes)
{
    Scenario scenario = takeUntil(bytes, ' ') == "c" ? smallChart() : smallWorld();
    const std::string_view name = takeUntil(bytes, ' ');
    const Result<Command> command = parseJson(bytes).and_then(
        [&](const Value& arguments) { return readCommand(scenario.scene, name, arguments); });
    if (!command || command->label().empty() || !command->applyTo(scenario.scene)) {
        return false;
    }
    useScenario(scenario);
    return true;
}

Seeds databaseSeeds()
{
    const test::Scratch scratch;
    must(writeDatabase(smallWorld(), scratch.path("seed"), ignoreWarning));
    return {scratch.read("seed").toStdString()};
}

bool runDatabase(std::string_view bytes)
{
    return readDatabase({builtInRegistry(), fileHolding(bytes)}).map(useScenario).has_value();
}

/// A seed has a line for each row of the chunk table: its layer, x, y and blocks, then the number
/// of cell bytes to compress, and a pattern to fill them with. Mutating compressed bytes would only
/// ever fail zstd's own checks.
Seeds chunkSeeds()
{
    return {fmt::format("land 0 0 3 {} \x01\x02\x05\n", 2 * blockBytes<Land>),
            fmt::format("building 0 0 1 {} road\nroof 0 0 1 {} r\n", blockBytes<BuildingCell>,
                        blockBytes<RoofId>),
            fmt::format("resource 0 0 1 {} ore\neffect 0 0 1 {} e\n", blockBytes<ResourceCell>,
                        blockBytes<EffectId>)};
}

void addChunkRow(const sqlite::Database& database, std::string_view line)
{
    const std::string_view layer = takeUntil(line, ' ');
    const auto number = [&] { return QByteArrayView(takeUntil(line, ' ')).toLongLong(); };
    const std::array<std::int64_t, 4> numbers{number(), number(), number(), number()};
    std::string cells(std::clamp<std::int64_t>(numbers[3], 0, mebibyte), '\0');
    for (std::size_t i = 0; i < cells.size() && !line.empty(); ++i) {
        cells[i] = line[i % line.size()];
    }
    std::string packed(ZSTD_compressBound(cells.size()), '\0');
    packed.resize(ZSTD_compress(packed.data(), packed.size(), cells.data(), cells.size(), 1));
    must(database.run(
        "INSERT INTO chunks VALUES (?, ?, ?, ?, ?, ?)",
        {layer, numbers[0], numbers[1], numbers[2], sqlite::Blob{line}, sqlite::Blob{packed}}));
}

bool runChunks(std::string_view bytes)
{
    const sqlite::Database database = must(sqlite::Database::openToWrite(fileHolding({})));
    for (const char* sql : {"PRAGMA journal_mode = OFF", "BEGIN",
                            "CREATE TABLE chunks (layer, x, y, blocks, overview, cells)"}) {
        must(database.run(sql));
    }
    while (!bytes.empty()) {
        addChunkRow(database, takeUntil(bytes, '\n'));
    }
    bool hasNoWarnings = true;
    const Result<Scenario> scenario = scenarioFromValue(
        builtInRegistry(), must(parseJson(R"({"format": "roamscope", "version": 1, "map": "tiles",
            "tiles": {"width": 70, "height": 9}, "modules": {"city": {}, "sail": {}, "fauna": {}}})")),
        documentFolder, [&](const TileRect& map) {
            return openChunkTable(database, map, [&](const Message&) { hasNoWarnings = false; });
        });
    return scenario.map(useScenario) && hasNoWarnings;
}

} // namespace

std::vector<Target> documentTargets()
{
    return {{"document", documentSeeds, runDocument},
            {"command", commandSeeds, runCommand},
            {"database", databaseSeeds, runDatabase},
            {"chunks", chunkSeeds, runChunks}};
}

} // namespace roam::fuzz
