#include "app/render/thumbnails.h"
#include "core/base/random.h"
#include "core/document/open.h"
#include "core/modules/tiled/painting.h"
#include "core/sim/terrain.h"
#include "tests/app/render/canvas.h"
#include "tests/support/built_in.h"
#include "tests/support/tiled_maps.h"

using namespace roam;
using namespace roam::test;

namespace {

/// The whole map, seen as Tiled shows it, at `zoom` times its own size.
QImage artOf(render::MapPainter& map, const Scene& scene, double zoom = 1)
{
    const tiled::Map& tiles = *tiled::designOf(scene)->map;
    const bool isometric = tiles.orientation() == tiled::Orientation::Isometric;
    const Box bounds = scene.world.bounds().box();
    const double across = bounds.width() + bounds.height();
    const double unit = tiles.tileHeight() * zoom;
    const render::Projection view{
        .mode = isometric ? render::Projection::Mode::Isometric : render::Projection::Mode::TopDown,
        .centre = bounds.centre(),
        .pixelsPerUnit = unit,
        .size = (isometric ? QSizeF(across, across / 2) : QSizeF(bounds.width(), bounds.height())) *
                unit};
    QImage image = blankImage(view);
    QPainter painter(&image);
    map.paintGround(painter, view, scene, {}, std::chrono::milliseconds::max());
    return image;
}

} // namespace

class TestTiledArt : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    QImage m_sheet{32, 32, QImage::Format_RGB32};

    Scene opened(const QByteArray& map) const
    {
        return must(openScenario(m_scratch.write("map.tmx", map))).scene;
    }

    static QImage freshArtOf(const Scene& scene, double zoom = 1)
    {
        render::MapPainter map;
        return artOf(map, scene, zoom);
    }

private Q_SLOTS:
    void initTestCase()
    {
        for (const Tile pixel : TileRect{0, 0, 32, 32}) {
            m_sheet.setPixel(pixel.x, pixel.y,
                             static_cast<QRgb>(noise(pixel.x, pixel.y)) | 0xff000000);
        }
        QVERIFY(m_sheet.save(asQString(m_scratch.path("tiles.png"))));
        QImage plain(32, 32, QImage::Format_RGB32);
        plain.fill(0xff2060a0);
        QVERIFY(plain.save(asQString(m_scratch.path("plain.png"))));
    }

    void aSheetOverQtsUsualLimitIsDrawn()
    {
        const QImage art =
            freshArtOf(must(openScenario(dataFile("cases/tiled/sheet_big.tmx"))).scene);
        const QColor colour = art.pixelColor(art.rect().center());
        QVERIFY(colour.red() > 180 && colour.green() < 60 && colour.blue() < 60);
    }

    void flipsAreDiagonalFirst()
    {
        for (tiled::Gid flips = 0; flips < 8; ++flips) {
            const QImage art = freshArtOf(opened(tmx(
                1, 1, tilesetWith() + csvLayer("a", 1, 1, QByteArray::number(flips << 29 | 6)))));
            for (const Tile pixel : TileRect{0, 0, 8, 8}) {
                Tile from{(flips & 4) != 0 ? 7 - pixel.x : pixel.x,
                          (flips & 2) != 0 ? 7 - pixel.y : pixel.y};
                from = (flips & 1) != 0 ? Tile{from.y, from.x} : from;
                QCOMPARE(art.pixel(pixel.x, pixel.y), m_sheet.pixel(8 + from.x, 8 + from.y));
            }
        }
    }

    void mapsLookAsTiledDrawsThem_data()
    {
        QTest::addColumn<QByteArray>("orientation");
        QTest::addColumn<QByteArray>("order");
        QTest::newRow("orthogonal") << QByteArray("orthogonal") << QByteArray("right-down");
        QTest::newRow("backwards") << QByteArray("orthogonal") << QByteArray("left-up");
        QTest::newRow("isometric") << QByteArray("isometric") << QByteArray("right-down");
    }
    void mapsLookAsTiledDrawsThem()
    {
        ROAM_NEEDS_TILED();
        QFETCH(QByteArray, orientation);
        QFETCH(QByteArray, order);
        constexpr int size = 40;
        RandomStream random{2};
        QByteArrayList cells;
        while (cells.size() < qsizetype{size} * size) {
            const tiled::Gid flips = static_cast<tiled::Gid>(random.below(8)) << 29;
            cells << QByteArray::number(random.below(4) == 0 ? 0 : flips | random.between(1, 20));
        }
        const Scene scene = opened(tmx(size, size,
                                       tilesetWith() + R"(
            <tileset firstgid="17" name="large" tilewidth="12" tileheight="14" margin="1" spacing="2">
              <tileoffset x="-2" y="3"/><image source="tiles.png" width="32" height="32"/></tileset>
            <imagelayer offsetx="150" offsety="140"><image source="plain.png"/></imagelayer>)" +
                                           csvLayer("a", size, size, cells.join(',')) + R"(
            <objectgroup><object gid="2147483665" x="100" y="120" width="12" height="14"/>
              <object gid="3" x="200" y="96" width="8" height="8" rotation="90"/></objectgroup>)",
                                       orientation, "renderorder=\"" + order + '"'));
        QCOMPARE(runTiledProgram("tmxrasterizer",
                                 {m_scratch.path("map.tmx"), m_scratch.path("peer.png")})
                     .status,
                 0);
        const QImage peer(asQString(m_scratch.path("peer.png")));
        const QImage art = freshArtOf(scene);
        // Tiled's image has a margin for the layers' offsets, to the right and below.
        int compared = 0;
        int different = 0;
        for (const Tile pixel : TileRect{0, 0, art.width(), art.height()}) {
            if (qAlpha(peer.pixel(pixel.x, pixel.y)) == 255) {
                ++compared;
                different += peer.pixel(pixel.x, pixel.y) != art.pixel(pixel.x, pixel.y) ? 1 : 0;
            }
        }
        QVERIFY(compared > art.width() * art.height() / 4);
        QCOMPARE(different, 0);
    }

    void noSeamOpensAtAnyZoom()
    {
        constexpr int size = 90;
        const Scene scene = opened(
            tmx(size, size,
                tilesetWith().replace("tiles.png", "plain.png") +
                    csvLayer("a", size, size, QByteArray("2,").repeated(qsizetype{size} * size))));
        for (const double zoom : {0.1, 0.37, 0.5, 0.77, 1.3, 2.6}) {
            const QImage art = freshArtOf(scene, zoom);
            const QImage inner = art.copy(art.rect().adjusted(3, 3, -3, -3));
            QImage expected = inner;
            expected.fill(0xff2060a0);
            QVERIFY2(largestDifference(inner, expected) <= 2, qPrintable(QString::number(zoom)));
        }
    }

    void ourGroundShowsOnlyWhereItWasPainted()
    {
        Scene scene = opened(tmx(3, 1, tilesetWith() + csvLayer("a", 3, 1, "1,2,3")));
        render::MapPainter map;
        const QImage before = artOf(map, scene);
        QVERIFY(Command(tiled::SetTileRole{{1}, tiled::Role::Water}).applyTo(scene));
        QCOMPARE(artOf(map, scene), before);

        QVERIFY(Command(PaintLand{Land::Sand, {{2, 0, 1, 1}}}).applyTo(scene));
        const QImage after = artOf(map, scene);
        QCOMPARE(after.copy(0, 0, 16, 8), before.copy(0, 0, 16, 8));
        QVERIFY(qRed(after.pixel(20, 4)) > 200 && after.pixel(20, 4) != before.pixel(20, 4));

        QVERIFY(Command(tiled::SetTiledLayer{.layer = 0, .shown = false}).applyTo(scene));
        QCOMPARE(artOf(map, scene).pixel(1, 1), artOf(map, scene).pixel(12, 5));
    }

    void paintedTilesAreDrawnAndUndone()
    {
        const Scene before = opened(tmx(2, 1, tilesetWith() + csvLayer("a", 2, 1, "1,1")));
        Scene scene = before;
        render::MapPainter map;
        const QImage plain = artOf(map, scene);
        QVERIFY(Command(tiled::PaintTiles{0, 6, {{1, 0, 1, 1}}}).applyTo(scene));
        QCOMPARE(artOf(map, scene).copy(8, 0, 8, 8).convertToFormat(m_sheet.format()),
                 m_sheet.copy(8, 8, 8, 8));
        QCOMPARE(artOf(map, before), plain);
    }

    void aTileSpriteIsTheMapsOwnArt()
    {
        static constexpr EntityKind kind{"test", "thing"};
        const Scene scene = opened(tmx(2, 1, tilesetWith() + csvLayer("a", 2, 1, "1,1")));
        const Sprite known{.figure = Figure::Tile,
                           .spriteName = "set:5",
                           .at = {0.5, 0.5},
                           .entity = {&kind, {1}}};
        const Sprite missing{.figure = Figure::Tile,
                             .spriteName = "set:99",
                             .at = {1.5, 0.5},
                             .tint = colours::orange,
                             .entity = {&kind, {2}}};
        const DrawList list{.sprites = {known, missing}};
        const render::Projection view{.mode = render::Projection::Mode::TopDown,
                                      .centre = {1, 0.5},
                                      .pixelsPerUnit = 8,
                                      .size = {16, 8}};
        render::MapPainter map;
        QImage image = artOf(map, scene);
        {
            QPainter painter(&image);
            map.paint(painter, view, list, 0);
        }
        QCOMPARE(image.copy(0, 0, 8, 8).convertToFormat(m_sheet.format()),
                 m_sheet.copy(8, 8, 8, 8));
        QCOMPARE(image.pixel(12, 4), colours::orange.argb);
        QVERIFY(map.pick(view, list, {1, 1}) == known.entity);
        QVERIFY(map.pick(view, list, {12, 4}) == missing.entity);

        render::TileArt art;
        art.setScene(scene);
        QCOMPARE(render::thumbnailImage(known, 8, Qt::black, art).convertToFormat(m_sheet.format()),
                 m_sheet.copy(8, 8, 8, 8));
        QCOMPARE(render::thumbnailImage(missing, 24, Qt::black, art).pixel(12, 12),
                 colours::orange.argb);
    }
};

ROAM_TEST(TestTiledArt)
#include "test_tiled_art.moc"
