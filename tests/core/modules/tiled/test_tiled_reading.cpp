#include "core/base/random.h"
#include "core/io/json.h"
#include "core/modules/tiled/formats/map_reader.h"
#include "core/modules/tiled/formats/map_writer.h"
#include "core/modules/tiled/presets.h"
#include "tests/support/tiled_maps.h"

using namespace roam;
using namespace roam::test;
using namespace roam::tiled;

namespace {

std::shared_ptr<const Map> parsed(const QByteArray& bytes, const Warn& warn = ignoreWarning)
{
    const FileSource none = [](const std::string&) { return std::optional<std::string>(); };
    return must(parseMap(bytes.toStdString(), "/maps/map", none, warn));
}

std::shared_ptr<const Map> rewritten(const Map& map, Syntax syntax)
{
    return parsed(QByteArray::fromStdString(must(mapText(map.data(), syntax, "/maps"))));
}

QByteArray inQuotes(const QByteArray& text)
{
    return '"' + text + '"';
}

QByteArray tmj(const QByteArray& members)
{
    return R"({"orientation": "orthogonal", "width": 2, "height": 2, "tilewidth": 8, "tileheight": 8, )" +
           members + "}";
}

} // namespace

class TestTiledReading : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyEncodingGivesTheSameCells_data()
    {
        QTest::addColumn<QByteArray>("file");
        const auto xml = [](const char* tag, const QByteArray& data) {
            QTest::newRow(tag) << tmx(2, 2, R"(<layer width="2" height="2">)" + data + "</layer>");
        };
        const auto json = [](const char* tag, const QByteArray& data) {
            QTest::newRow(tag) << tmj(R"("layers": [{"type": "tilelayer", )" + data + "}]");
        };
        // Made with Python's struct, zlib and gzip modules, and the zstd program.
        const QByteArray plain = "AQAAAAAAAAD//wAAAwAAoA==";
        const QByteArray zlib = "eJxjZICA//8ZGJgZGBYAAA+9AqM=";
        xml("csv", "<data encoding=\"csv\">\n1,0,\n65535,2684354563\n</data>");
        xml("csv as typed", "<data encoding=\"csv\">\r\n 1, 0\r\n 65535 ,2684354563,\r\n</data>");
        xml("elements",
            R"(<data><tile gid="1"/><tile/><tile gid="65535"/><tile gid="2684354563"/></data>)");
        xml("base64",
            "<data encoding=\"base64\">\n " + plain.left(8) + "\n " + plain.mid(8) + "\n</data>");
        xml("zlib", R"(<data encoding="base64" compression="zlib">)" + zlib + "</data>");
        xml("gzip",
            R"(<data encoding="base64" compression="gzip">H4sIAAAAAAACA2NkgID//xkYmBkYFgAAFJrNMhAAAAA=</data>)");
        xml("zstd",
            R"(<data encoding="base64" compression="zstd">KLUv/QRYgQAAAQAAAAAAAAD//wAAAwAAoMe6zHg=</data>)");
        json("list", "\"data\" :\n[1, 0,\n65535, 2684354563]");
        json("list of reals", R"("data": [1.0, 0.0, 65535.0, 2684354563.0])");
        json("escaped base64", R"("encoding": "base64", "compression": "", "data": )" +
                                   inQuotes(QByteArray(plain).replace("/", "\\/")));
        json("json zlib",
             R"("data": )" + inQuotes(zlib) + R"(, "encoding": "base64", "compression": "zlib")");
    }
    void everyEncodingGivesTheSameCells()
    {
        QFETCH(QByteArray, file);
        const std::vector<Gid> expected{1, 0, 65535, 3 | flippedAcross | flippedDiagonally};
        const auto map = parsed(file);
        QCOMPARE(map->layers().at(0).cells->read({0, 0, 2, 2}), expected);
        const Value& layer = *map->layers()[0].description;
        for (const Syntax syntax : {Syntax::Xml, Syntax::Json}) {
            const auto again = rewritten(*map, syntax);
            const Value& written = *again->layers().at(0).description;
            QCOMPARE(again->layers()[0].cells->read({0, 0, 2, 2}), expected);
            QCOMPARE(textOf(written["compression"]), textOf(layer["compression"]));
            const bool hasNoElements = syntax == Syntax::Json && layer["encoding"] == Value("xml");
            QCOMPARE(textOf(written["encoding"]),
                     hasNoElements ? "csv" : textOf(layer["encoding"]));
        }
    }

    void packedCellsAreAsTheyWerePut()
    {
        RandomStream random{3};
        for (const int kinds : {1, 2, 16, 17, 256, 257, 100'000}) {
            std::map<Tile, Gid> expected;
            CellBudget budget;
            CellsBuilder builder(budget);
            for (int y = -70; y < 70; ++y) {
                const Tile start{random.between(-100, -60), y};
                std::vector<Gid> row(random.between(120, 200));
                for (int x = 0; x < std::ssize(row); ++x) {
                    row[x] = expected[start + Tile{x, 0}] = 1 + random.below(kinds);
                }
                must(builder.putRow(start, row));
            }
            const SharedCells cells = builder.finish();
            const TileRect around{-130, -80, 300, 160};
            std::vector<Gid> plain;
            TileRect bounds;
            for (const Tile cell : around) {
                plain.push_back(expected.contains(cell) ? expected[cell] : 0);
                bounds = plain.back() != 0 ? bounds.united(TileRect::of(cell)) : bounds;
                QCOMPARE(cells->at(cell), plain.back());
            }
            QCOMPARE(cells->read(around), plain);
            QCOMPARE(cells->bounds(), bounds);
            QCOMPARE(cells->filledCount(), std::ssize(expected));
        }
    }

    void aBlockThatWasPackedTakesMoreCells()
    {
        constexpr int blocks = 3000;
        CellBudget budget;
        CellsBuilder builder(budget);
        for (const int y : {0, 1}) {
            for (int block = 0; block < blocks; ++block) {
                must(builder.putRow({block * blockSize, y}, std::array{Gid{5} + y}));
            }
        }
        const SharedCells cells = builder.finish();
        QCOMPARE(cells->filledCount(), 2 * blocks);
        QCOMPARE(cells->read({0, 0, 1, 2}), (std::vector<Gid>{5, 6}));
    }

    void largeRandomLayersSurviveEveryEncoding()
    {
        RandomStream random{8};
        const TileRect area{0, 0, 301, 900}; // More than one band of compression.
        std::vector<Gid> expected;
        QByteArrayList numbers;
        while (std::ssize(expected) < area.area()) {
            expected.push_back(random.below(3) == 0 ? 0 : static_cast<Gid>(random.next()) | 1);
            numbers << QByteArray::number(expected.back());
        }
        const auto map = parsed(tmx(area.width, area.height,
                                    csvLayer("a", area.width, area.height, numbers.join(','))));
        for (const QString form :
             {"xml", "csv", "base64", "base64 zlib", "base64 gzip", "base64 zstd"}) {
            for (const bool infinite : {false, true}) {
                MapData data = map->data();
                data.description.set("infinite", infinite);
                Value& layer = listIn(data.description, "layers").front();
                layer.set("encoding", form.section(' ', 0, 0).toStdString());
                layer.set("compression", form.section(' ', 1).toStdString());
                for (const Syntax syntax : {Syntax::Xml, Syntax::Json}) {
                    const auto again = rewritten(*must(Map::create(data)), syntax);
                    QVERIFY2(again->layers().at(0).cells->read(area) == expected, qPrintable(form));
                }
            }
        }
    }

    /// The levels of a world are moved after their own places have been checked.
    void noCellIsKeptThatADocumentCouldNotHold()
    {
        CellBudget budget;
        CellsBuilder builder(budget);
        const std::array<Gid, 2> row{1, 2};
        must(builder.putRow({CellBudget::farthest - 1, 0}, row));
        ROAM_CONTAINS(failureOf(builder.putRow({CellBudget::farthest, 0}, row)), "from the origin");
    }

    /// A chunk is written whole, so it may reach further than the cells that were read.
    void noChunkIsWrittenThatCouldNotBeRead()
    {
        for (const char* place : {R"(x="268435456" y="0")", R"(x="0" y="268435456")"}) {
            const auto map =
                parsed(tmx(1, 1,
                           R"(<layer><data encoding="csv"><chunk )" + QByteArray(place) +
                               R"( width="1" height="1">1</chunk></data></layer>)",
                           "orthogonal", R"(infinite="1")"));
            ROAM_CONTAINS(failureOf(mapText(map->data(), Syntax::Xml, "/maps")), "from the origin");
        }
    }

    void chunksMayLieAnywhere()
    {
        const auto map = parsed(tmx(2, 2, R"(<layer><data encoding="csv">
            <chunk x="-65" y="-1" width="2" height="2">1,2,0,3</chunk>
            <chunk x="1000000" y="7" width="1" height="1">4</chunk></data></layer>)",
                                    "orthogonal", R"(infinite="1")"));
        for (const auto& each :
             {map, rewritten(*map, Syntax::Xml), rewritten(*map, Syntax::Json)}) {
            const Cells& cells = *each->layers().at(0).cells;
            QCOMPARE(cells.read({-65, -1, 2, 2}), (std::vector<Gid>{1, 2, 0, 3}));
            QCOMPARE(cells.bounds(), TileRect::spanning({-65, -1}, {1'000'000, 7}));
            QCOMPARE(cells.filledCount(), 4);
        }
    }

    void groupsTilesetsAndTemplatesAreResolved()
    {
        QStringList warnings;
        const auto map = must(readMap(dataFile("tiled/everything.tmx"), collectInto(warnings)));
        QCOMPARE(warnings, QStringList());
        const MapLayer& roofs = map->layers().at(2);
        QCOMPARE(roofs.name, "town/up/roofs");
        QCOMPARE(roofs.offset, (Point{11, 2}));
        QCOMPARE(roofs.opacity, 0.25);
        QCOMPARE(roofs.tint, Colour::rgb(0xff8080));
        QVERIFY(!roofs.visible);

        const TileRef tower = map->tileOf(22);
        QCOMPARE(tower.tileset->loose.at(tower.id).image.path, dataFile("tiled/parts/tower.png"));
        QCOMPARE(tower.tileset->anchor, (Point{0.5, 0.5}));
        QCOMPARE(map->tileOf(1).tileset->sheet.path, dataFile("tiled/sheet.png"));

        const std::vector<MapObject>& objects = map->layers().at(3).objects;
        QCOMPARE(objects.at(3).points.size(), 3U);
        QCOMPARE(objects[3].points[1].text(), "8, -4.5");
        QCOMPARE(objects.at(6).name, "chest");
        QCOMPARE(objects[6].tile.tileset->name, "sheet");
        QCOMPARE(objects[6].tile.id, 9U);
        QCOMPARE(objects.at(7).name, "");
        QCOMPARE(objects[7].size, (Point{4, 4}));
    }

    void usersTextStaysText()
    {
        const auto map = must(readMap(dataFile("tiled/everything.tmx")));
        for (const auto& each :
             {map, rewritten(*map, Syntax::Xml), rewritten(*map, Syntax::Json)}) {
            QCOMPARE(propertyOf(each->description(), "markup").text(),
                     R"(<b>x</b> =1+1 '); -- "é" \ ]]>)");
            QCOMPARE(propertyOf(each->description(), "poem").text(), "one\n  two");
            QCOMPARE((*each->layers().at(3).objects.at(5).text)["text"].text(), "<b>x</b>");
        }
    }

    void whatOtherProgramsWriteIsKept()
    {
        const auto map = parsed(tmx(1, 1, R"(
            <properties><property name="id" type="int" value="9007199254740993"/></properties>
            <tileset firstgid="1"><tileoffset x="0.5" y="1"/></tileset>
            <imagelayer x="3" y="4" visible="" opacity=""/>)"));
        for (const auto& each : {map, rewritten(*map, Syntax::Json)}) {
            QCOMPARE(propertyOf(each->description(), "id").text(), "9007199254740993");
            QCOMPARE(each->tilesets().at(0).offset, (Point{0.5, 1}));
            QCOMPARE((*each->layers().at(0).description)["offsety"].text(), "4");
            QCOMPARE(each->layers()[0].offset, (Point{3, 4}));
            QVERIFY(each->layers()[0].visible);
        }
    }

    void textThatLooksLikeCellsIsLeftAlone()
    {
        const auto map = parsed(tmj(R"("properties": [{"name": "data", "value": )" +
                                    inQuotes(R"(\"data\": [1, 2])") + R"(},
            {"name": "c", "type": "class", "value": {"data": "abc", "file": "x"}}])"));
        QCOMPARE(propertyOf(map->description(), "data").text(), R"("data": [1, 2])");
        QCOMPARE(propertyOf(itemsOf(map->description()["properties"])[1], "data").text(), "abc");
    }

    void classesAndListsKeepTheirMembers()
    {
        const auto map = parsed(tmx(1, 1, R"(<properties>
            <property name="c" type="class" propertytype="Door"><properties>
              <property name="open" type="bool" value="true"/>
              <property name="key" type="class"><properties><property name="n" type="int" value="7"/></properties></property>
            </properties></property>
            <property name="l" type="list"><item type="int" value="1"/><item value="b"/></property>
            </properties>)"));
        const auto back = rewritten(*rewritten(*map, Syntax::Json), Syntax::Xml);
        const Value json = must(parseJson(must(mapText(back->data(), Syntax::Json, "/maps"))));
        QCOMPARE(jsonLine(itemsOf(json["properties"])[0]["value"]),
                 R"({"open": true, "key": {"n": 7}})");
        QCOMPARE(jsonLine(itemsOf(json["properties"])[1]["value"]),
                 R"([{"type": "int", "value": 1}, {"type": "string", "value": "b"}])");
    }

    void theJsonOfOldVersionsIsRead()
    {
        QStringList warnings;
        const auto map =
            parsed(tmj(R"("version": 1, "properties": {"n": "5"}, "propertytypes": {"n": "int"},
            "tilesets": [{"firstgid": 1, "name": "old", "terrains": [{"name": "water", "tile": 0}],
                          "tiles": {"10": {"terrain": [0, 0, 0, -1]}},
                          "tileproperties": {"2": {"collides": true}}}])"),
                   collectInto(warnings));
        QCOMPARE(warnings, QStringList());
        for (const auto& each : {map, rewritten(*map, Syntax::Xml)}) {
            QVERIFY(propertyOf(each->description(), "n") == Value(5));
            QVERIFY(presetChoices(*each).tiles ==
                    (std::map<Gid, Role>{{3, Role::Blocked}, {11, Role::Water}}));
        }
    }

    void oldWangIdsAndEmbeddedImagesAreWrittenBack()
    {
        const auto map = parsed(tmx(1, 1, R"(<tileset firstgid="1">
            <image format="png"><data encoding="base64"> AAEC </data></image>
            <wangsets><wangset name="w"><wangcornercolor name="a"/><wangtile tileid="0" wangid="0x10201020"/></wangset></wangsets>
            </tileset>)"));
        QCOMPARE(map->tilesets().at(0).sheet.path, "data:image/png;base64,AAEC");
        const std::string text = must(mapText(map->data(), Syntax::Xml, "/elsewhere"));
        ROAM_CONTAINS(text, R"(wangid="0x10201020")");
        ROAM_CONTAINS(text, R"(<data encoding="base64">AAEC</data>)");
    }

    void whatIsLeftOutIsSaid()
    {
        QStringList warnings;
        const auto map = parsed(tmx(1, 1, R"(<tileset firstgid="1" source="gone.tsx"/><weather/>
            <objectgroup mood="x"><object template="gone.tx"/></objectgroup>)"),
                                collectInto(warnings));
        QCOMPARE(
            warnings,
            (QStringList{"the tileset /maps/gone.tsx is missing",
                         "the template /maps/gone.tx is missing",
                         "left out, as no part of Tiled's format: <objectgroup mood>, <weather>"}));
        ROAM_CONTAINS(must(mapText(map->data(), Syntax::Xml, "/maps/deeper")),
                      R"(source="../gone.tsx")");

        must(mapText(parsed(tmj(R"("class": "a\u0001b")"))->data(), Syntax::Xml, "/",
                     collectInto(warnings)));
        ROAM_CONTAINS(warnings.back(), "control characters");
    }
};

ROAM_TEST(TestTiledReading)
#include "test_tiled_reading.moc"
