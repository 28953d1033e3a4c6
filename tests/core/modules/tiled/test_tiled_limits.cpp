#include "core/base/random.h"
#include "core/document/open.h"
#include "core/modules/tiled/formats/map_reader.h"
#include "core/modules/tiled/formats/map_writer.h"
#include "tests/support/built_in.h"
#include "tests/support/tiled_maps.h"

using namespace roam;
using namespace roam::test;

/// Bad maps, and maps over the limits.
class TestTiledLimits : public QObject {
    Q_OBJECT

    static QByteArray packedLayer(const QByteArray& compression, const QByteArray& bytes)
    {
        return tmx(2, 2,
                   R"(<layer name="L"><data encoding="base64" compression=)" + ('"' + compression) +
                       "\">" + bytes.toBase64() + "</data></layer>");
    }

    static QByteArray zlibOf(const QByteArray& bytes) { return qCompress(bytes).mid(4); }

private Q_SLOTS:
    void aBadMapIsRefusedWithItsPlace_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* tag, const QByteArray& file, const char* message) {
            QTest::newRow(tag) << file << message;
        };
        row("empty", " \n", "the file is empty");
        row("cut off", tmx(1, 1, csvLayer("L", 1, 1, "1")).chopped(12), "the file is cut off");
        row("conflict", tmx(1, 1, "<<<<<<< HEAD"), "line 3, column 2: a merge conflict");
        row("a tileset", "<tileset/>", "this is a Tiled tileset or template, not a map");
        row("orientation", tmx(1, 1, {}, "round"), "\"round\"");
        row("no size", tmx(0, 1, {}), "width: 0 is outside the limit of 1 to 1048576");
        row("number", tmx(1, 1, "\n<objectgroup><object x=\"1,5\"/></objectgroup>"),
            "line 4: x: expected a number, not \"1,5\"");
        row("too few", tmx(2, 2, csvLayer("L", 2, 2, "1,2,3")),
            "layer \"L\": expected 2 x 2 = 4 cells, but the data holds 3");
        row("too many", tmx(2, 2, csvLayer("L", 2, 2, "1,2,3,4,5")), "but the data holds more");
        row("letter", tmx(2, 2, csvLayer("L", 2, 2, "1,2,3x,4")), "cell 0, 1 holds \"3x\"");
        row("gap", tmx(2, 2, csvLayer("L", 2, 2, "1,,3,4")), "cell 1, 0 holds \"\"");
        row("33 bits", tmx(1, 1, csvLayer("L", 1, 1, "4294967296")), "not a tile's number");
        row("compression", packedLayer("lzma", "x"), "\"lzma\"");
        row("base64", packedLayer("", "x").replace("eA==", "e!A="), "not valid base64");
        row("part of a cell", packedLayer("", QByteArray(17, 1)), "middle of a cell");
        row("damaged", packedLayer("zlib", "nonsense"), "damaged");
        row("damaged zstd", packedLayer("zstd", "nonsense"), "damaged");
        row("no checksum", packedLayer("zlib", zlibOf(QByteArray(16, 1)).chopped(2)),
            "it is cut off");
        row("bomb", packedLayer("zlib", zlibOf(QByteArray(1 << 24, 0))), "but the data holds more");
        row("wide", tmx(100'000, 1, csvLayer("L", 100'000, 1, "1")), "limit of 0 to 65536 across");
        row("large", tmx(9, 9, csvLayer("L", 8192, 8192, "junk").repeated(5)),
            "limit of 268435456 cells");
        row("far",
            tmx(1, 1,
                R"(<layer><data encoding="csv"><chunk x="2147483640" y="0" width="16" height="1"/></data></layer>)"),
            "limit of 268435456 from the origin");
        row("layers", tmx(1, 1, QByteArray("<objectgroup/>").repeated(4097)),
            "limit of 4096 layers");
        row("name", tmx(1, 1, "<group name=\"" + QByteArray(5000, 'n') + "\"/>"),
            "limit of 4096 bytes");
        row("deep", tmx(1, 1, QByteArray("<group>").repeated(100'000)),
            "deeper than the limit of 28");
        row("just too deep",
            tmx(1, 1, QByteArray("<group>").repeated(28) + QByteArray("</group>").repeated(28)),
            "deeper than the limit of 28");
        row("entities",
            R"(<!DOCTYPE map [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;">]><map class="&b;"/>)",
            "entities may not be declared");
        row("json: other", R"({"name": "x"})", "not a Tiled map");
        row("json: line", "{\"layers\": [{\"data\": [1,\n2,\n3]}],\n oops}", "line 4");
        row("json: quote", R"({"layers": [{"data": [1, 2]}],})", R"({"data": [1, 2]}],})");
        row("json: type", R"({"layers": [{"type": "sound"}]})", "layers[0]: ");
        row("json: negative",
            R"({"orientation": "isometric", "width": 1, "height": 1, "tilewidth": 2,
            "tileheight": 1, "layers": [{"type": "tilelayer", "data": [-1]}]})",
            "cell 0, 0 holds \"-1\"");
        row("json: deep", QByteArray("{\"layers\": [").repeated(100'000), "deeper than the limit");
    }
    void aBadMapIsRefusedWithItsPlace()
    {
        QFETCH(QByteArray, file);
        QFETCH(QString, message);
        const Scratch scratch;
        const std::string path = scratch.write(file.startsWith('{') ? "bad.tmj" : "bad.tmx", file);
        const QString error = failureOf(openScenario(path));
        ROAM_CONTAINS(error, path);
        ROAM_CONTAINS(error, message);
    }

    void theDeepestMapFitsInADocument()
    {
        const Scratch scratch;
        const QByteArray body =
            QByteArray("<group>").repeated(25) +
            R"(<objectgroup><object><polygon points="0,0 1,1"/></object></objectgroup>)" +
            QByteArray("</group>").repeated(25);
        must(saveScenario(must(openScenario(scratch.write("a.tmx", tmx(1, 1, body)))),
                          scratch.path("a.roam")));
        QCOMPARE(failureOf(openScenario(scratch.path("a.roam"))), "(no error)");
    }

    void filesThatNameThemselvesAreRefused()
    {
        const Scratch scratch;
        scratch.write("loop.tsx", R"(<tileset source="loop.tsx"/>)");
        scratch.write("loop.tx", R"(<template><object template="loop.tx"/></template>)");
        const auto failure = [&](const QByteArray& body) {
            return failureOf(tiled::readMap(scratch.write("map.tmx", tmx(1, 1, body))));
        };
        ROAM_CONTAINS(failure(R"(<tileset firstgid="1" source="loop.tsx"/>)"),
                      "loop.tsx: a tileset may not stand for another tileset");
        ROAM_CONTAINS(failure(R"(<objectgroup><object template="loop.tx"/></objectgroup>)"),
                      "loop.tx: a template may not stand for another template");
        ROAM_CONTAINS(failure(R"(<tileset firstgid="1" source="map.tmx"/>)"),
                      "not a Tiled tileset");
    }

    void oneLargeTilesetCannotBeNamedWithoutEnd()
    {
        const Scratch scratch;
        scratch.write("large.tsx", "<tileset><!--" + QByteArray(1 << 20, 'x') + "--></tileset>");
        const QByteArray body =
            QByteArray(R"(<tileset firstgid="1" source="large.tsx"/>)").repeated(4000);
        ROAM_CONTAINS(failureOf(tiled::readMap(scratch.write("map.tmx", tmx(1, 1, body)))),
                      "limit of 64 MiB in all");
    }

    void damageNeverDoesWorseThanAnError()
    {
        const auto sound = must(tiled::readMap(dataFile("tiled/everything.tmx")));
        const tiled::FileSource none = [](const std::string&) {
            return std::optional<std::string>();
        };
        RandomStream random{21};
        int read = 0;
        for (const tiled::Syntax syntax : {tiled::Syntax::Xml, tiled::Syntax::Json}) {
            const std::string text = must(tiled::mapText(sound->data(), syntax, "/"));
            for (int trial = 0; trial < 600; ++trial) {
                std::string damaged = text;
                const std::array words{"", "-", "9", "99999999999", "1e300", "\"", "x", "0"};
                damaged.replace(random.below(static_cast<int>(text.size())), random.below(2),
                                words[random.below(words.size())]);
                const auto map = tiled::parseMap(damaged, "/map", none);
                QVERIFY(map || !map.error().cause.empty());
                if (map) {
                    ++read;
                    const std::string again = must(tiled::mapText((*map)->data(), syntax, "/"));
                    QCOMPARE(failureOf(tiled::parseMap(again, "/map", none)), "(no error)");
                }
            }
        }
        QVERIFY(read > 100);
    }
};

ROAM_TEST(TestTiledLimits)
#include "test_tiled_limits.moc"
