#include "core/document/convert.h"
#include "core/document/open.h"
#include "core/io/json.h"
#include "core/modules/tiled/formats/map_reader.h"
#include "core/registry/built_in_registry.h"
#include "tests/support/tiled_maps.h"

#include <QFile>

using namespace roam;
using namespace roam::test;
using tiled::itemsOf;

namespace {

/// The last eight columns of expected.csv.
QString figuresOf(const tiled::Cells& cells)
{
    std::int64_t sum = 0;
    std::int64_t flipped = 0;
    std::int64_t positions = 0;
    const TileRect& bounds = cells.bounds();
    for (const Tile cell : bounds) {
        const std::int64_t id = cells.at(cell) & 0x0FFF'FFFF;
        sum += id;
        flipped += cells.at(cell) >> 28 != 0 ? 1 : 0;
        positions += id * (31 * cell.x + 17 * cell.y + 1);
    }
    return asQString(Value(Value::List{bounds.x, bounds.y, bounds.endX() - 1, bounds.endY() - 1,
                                       cells.filledCount(), sum, flipped, positions})
                         .text());
}

/// The map as Tiled understands it: all of it, in the JSON that Tiled writes.
Value asTiledReads(const std::string& path, const Scratch& scratch)
{
    const std::string out = scratch.path("peer.json");
    QFile::remove(asQString(out));
    const Outcome run = runTiledProgram(
        "tiled", {"--embed-tilesets", "--detach-templates", "--export-map", "json", path, out});
    return run.status == 0 ? must(readJsonFile(out)) : Value(run.err.toStdString());
}

} // namespace

/// Other people's maps, and Tiled itself as the judge of what we write.
class TestTiledPeer : public QObject {
    Q_OBJECT

    static void addReferenceMaps()
    {
        QTest::addColumn<QList<CsvRow>>("layers");
        ROAM_SHARED_FILE(expected, "tiled/expected.csv");
        QMap<QString, QList<CsvRow>> maps;
        for (const CsvRow& row : csvFileRows(expected)) {
            maps[row["file"]] << row;
        }
        for (const auto& [file, layers] : maps.asKeyValueRange()) {
            QTest::newRow(qPrintable(file)) << layers;
        }
    }

    static std::string currentMap()
    {
        return sharedFile(std::string("tiled/") + QTest::currentDataTag());
    }

    /// Both syntaxes, straight and by way of both containers where the map can be a document.
    static void checkCopiesOf(const std::string& path, bool opens)
    {
        const Scratch scratch;
        const Value original = asTiledReads(path, scratch);
        QVERIFY2(!itemsOf(original["layers"]).empty(), original.text().c_str());
        must(convertFile(builtInRegistry(), path, scratch.path("copy.tmj")));
        must(convertFile(builtInRegistry(), scratch.path("copy.tmj"), scratch.path("copy.tmx")));
        if (opens) {
            must(convertFile(builtInRegistry(), scratch.path("copy.tmj"),
                             scratch.path("copy.roam")));
            must(convertFile(builtInRegistry(), scratch.path("copy.roam"),
                             scratch.path("copy.roamdb")));
            must(convertFile(builtInRegistry(), scratch.path("copy.roamdb"),
                             scratch.path("copy.tmx")));
        }
        for (const char* copy : {"copy.tmj", "copy.tmx"}) {
            const Value read = asTiledReads(scratch.path(copy), scratch);
            for (const auto& [key, value] : *original.as<Value::Record>()) {
                QCOMPARE(asQString(key + jsonLine(read[key])), asQString(key + jsonLine(value)));
            }
        }
    }

private Q_SLOTS:
    void referenceMapsGiveTheirFigures_data() { addReferenceMaps(); }
    void referenceMapsGiveTheirFigures()
    {
        QFETCH(QList<CsvRow>, layers);
        const auto map = must(tiled::readMap(currentMap()));
        const Value info = runCli({"info", currentMap(), "--json"}).json();
        QCOMPARE(asQString(info["orientation"].text()), layers[0]["orientation"]);
        QCOMPARE(std::ssize(itemsOf(info["tile_layers"])), layers.size());
        for (const CsvRow& row : layers) {
            const int index = row["layer_index"].toInt();
            const Value& layer = itemsOf(info["tile_layers"])[index];
            QCOMPARE(asQString(layer["name"].text()), row["layer_name"]);
            QStringList figures;
            for (const char* key : {"min_x", "min_y", "max_x", "max_y", "non_empty"}) {
                QCOMPARE(asQString(layer[key].text()), row[key]);
                figures << row[key];
            }
            figures << row["gid_sum"] << row["flipped_cells"] << row["position_sum"];
            QCOMPARE(figuresOf(*map->data().cells.at(index)), figures.join(", "));
        }
    }

    void tiledFindsTheSameInOurCopies_data() { addReferenceMaps(); }
    void tiledFindsTheSameInOurCopies()
    {
        ROAM_NEEDS_TILED();
        QFETCH(QList<CsvRow>, layers);
        const QString orientation = layers[0]["orientation"];
        checkCopiesOf(currentMap(), orientation == "orthogonal" || orientation == "isometric");
    }

    void tiledFindsEveryFeatureInOurCopies()
    {
        ROAM_NEEDS_TILED();
        checkCopiesOf(dataFile("tiled/everything.tmx"), true);
    }

    void aCitySurvivesBeingSavedAgainByTiled()
    {
        ROAM_NEEDS_TILED();
        const Scratch scratch;
        const auto hashOf = [](const std::string& file) {
            return runCli({"run", file, "--for", "5d", "--json"}).json()["hash"].text();
        };
        for (const char* name : {"polis.tmx", "polis.tmj"}) {
            must(convertFile(builtInRegistry(), "example:polis", scratch.path(name)));
            const std::string again = scratch.path("again.tmx");
            QCOMPARE(
                runTiledProgram("tiled", {"--export-map", "tmx", scratch.path(name), again}).status,
                0);
            QCOMPARE(hashOf(again).size(), 16U);
            QCOMPARE(hashOf(again), hashOf("example:polis"));
        }
    }
};

ROAM_TEST(TestTiledPeer)
#include "test_tiled_peer.moc"
