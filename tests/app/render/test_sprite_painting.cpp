#include "app/render/art/sprite_key.h"
#include "core/base/random.h"
#include "tests/app/render/sample_sprites.h"
#include "tests/support/test.h"

using namespace roam;
using namespace roam::render;
using namespace roam::test;

namespace {

/// The images of `sprites`, painted one over another in that order.
QImage stacked(MapPainter& map, const Projection& view, const std::vector<Sprite>& sprites)
{
    QImage image = blankImage(view);
    QPainter painter(&image);
    for (const Sprite& sprite : sprites) {
        painter.drawImage(0, 0, painted(map, view, {.sprites = {sprite}}));
    }
    return image;
}

} // namespace

/// The order in which sprites are painted, how they zoom, and how they are picked.
class TestSpritePainting : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theBlitterPaintsWhatQPainterWould()
    {
        RandomStream random{3};
        const auto noisy = [&](QSize size, QImage::Format format) {
            QImage image(size, QImage::Format_ARGB32);
            for (const Tile pixel : TileRect{0, 0, size.width(), size.height()}) {
                image.setPixel(pixel.x, pixel.y, static_cast<QRgb>(random.next()));
            }
            return image.convertToFormat(format);
        };
        constexpr QImage::Format withAlpha = QImage::Format_ARGB32_Premultiplied;
        for (int round = 0; round < 300; ++round) {
            QImage ours = noisy({40, 30}, round % 2 == 0 ? withAlpha : QImage::Format_RGB32);
            QImage qts = ours.copy();
            const QImage stamp = noisy({random.between(1, 22), random.between(1, 9)}, withAlpha);
            const QPoint shift(random.between(-3, 9), random.between(-3, 9));
            const QPoint corner(random.between(-9, 40), random.between(-9, 30));
            const QRect window(random.below(9), random.below(9), 30, 30);
            {
                QPainter painter(&ours);
                painter.translate(shift);
                Blitter(painter).drawImage(corner, stamp, window);
                QPainter other(&qts);
                other.translate(shift);
                other.setClipRect(window);
                other.drawImage(corner, stamp);
            }
            QCOMPARE(ours, qts);
        }
    }

    void walkersPassBehindAndBeforeBuildings()
    {
        const Projection view{
            .centre = {700'003, 700'003}, .pixelsPerUnit = 14, .size = {400, 300}};
        MapPainter map;
        for (const QSize size : {QSize(4, 4), QSize(9, 2), QSize(2, 9)}) {
            const TileRect tiles{700'000, 700'000, size.width(), size.height()};
            const Sprite hall = building("hall", tiles);
            for (const Tile tile : tiles.grown(1)) {
                const bool alongX = tile.x >= tiles.x && tile.x < tiles.endX();
                const bool alongY = tile.y >= tiles.y && tile.y < tiles.endY();
                if (alongX == alongY) {
                    continue;
                }
                const Sprite walker = walkerAt(tile.centre());
                const bool isBehind = tile.x < tiles.x || tile.y < tiles.y;
                const QImage expected = isBehind ? stacked(map, view, {walker, hall})
                                                 : stacked(map, view, {hall, walker});
                const DrawList list{.sprites = isBehind ? std::vector{hall, walker}
                                                        : std::vector{walker, hall}};
                // The tolerance allows for the hall's shadow, where the walker overhangs a corner.
                QVERIFY2(largestDifference(painted(map, view, list), expected) < 70,
                         tile.text().c_str());
            }
        }
    }

    void aSmallBuildingStandsBeforeTheFarEndOfALongOne()
    {
        const Projection view{.centre = {5, 1}, .pixelsPerUnit = 20, .size = {400, 300}};
        const Sprite hall = building("hall", {0, 0, 12, 2});
        const Sprite before = building("tower", {0, 2, 2, 2});
        const Sprite behind = building("tower", {9, -2, 2, 2});
        MapPainter map;
        QCOMPARE_LE(largestDifference(painted(map, view, {.sprites = {before, hall, behind}}),
                                      stacked(map, view, {behind, hall, before})),
                    2);
    }

    void aCrosswalkShowsOverTheHippodrome()
    {
        const Sprite track = building("hippodrome", {-2, -2, 4, 4});
        const Sprite crosswalk = building("crosswalk", {-2, -1, 4, 1});
        for (const Projection& view : {closeView, topView(40, 200)}) {
            MapPainter map;
            QCOMPARE_LE(largestDifference(painted(map, view, {.sprites = {crosswalk, track}}),
                                          stacked(map, view, {track, crosswalk})),
                        2);
        }
    }

    void walkersShowOnTheRoadsThroughBuildings()
    {
        const Projection view{.centre = {3, 2}, .pixelsPerUnit = 20, .size = {300, 200}};
        MapPainter map;
        for (const auto& [host, road] :
             {std::pair{building("grand_agora", {0, 0, 6, 5}), TileRect{0, 2, 6, 1}},
              {building("common_agora", {0, 0, 6, 3}, 45), {0, 0, 6, 1}},
              {building("gatehouse", {0, 0, 5, 2}), {2, 0, 1, 2}}}) {
            for (const Tile tile : road) {
                const Sprite walker = walkerAt(tile.centre());
                QCOMPARE_LE(largestDifference(painted(map, view, {.sprites = {walker, host}}),
                                              stacked(map, view, {host, walker})),
                            2);
            }
        }
    }

    void aCrowdSettlesAfterAZoom()
    {
        DrawList crowd;
        RandomStream random;
        for (int index = 0; index < 200; ++index) {
            Sprite& walker =
                crowd.sprites.emplace_back(walkerAt({random.real(-4, 4), random.real(-4, 4)}));
            walker.frame = random.below(12);
            walker.headingDeg = random.real(0, 360);
        }
        crowd.sprites.push_back(building("house", {-6, 0, 2, 2}));
        crowd.sprites.push_back(building("hall", {0, -6, 5, 2}));
        MapPainter map;
        for (const double zoom : {20.0, 21.0, 35.0}) {
            const Projection view{.pixelsPerUnit = zoom, .size = {300, 200}};
            QImage image;
            bool changing = true;
            for (int call = 0; changing && call < 300; ++call) {
                image = blankImage(view);
                QPainter painter(&image);
                changing = map.paint(painter, view, crowd, 0);
            }
            QVERIFY(!changing);
            QCOMPARE(image, painted(view, crowd));
        }
    }

    void aBuildingKeepsItsPlaceAndSizeDuringAZoom()
    {
        for (const Sprite& sprite :
             {building("house", {0, 0, 2, 2}), building("palace", {-4, -3, 9, 6})}) {
            const DrawList list{.sprites = {sprite}};
            MapPainter map;
            for (const double zoom : {16.0, 17.0, 18.0, 15.0}) {
                const Projection view{.pixelsPerUnit = zoom, .size = {400, 300}};
                QImage image = blankImage(view);
                QPainter painter(&image);
                map.paint(painter, view, list, 0);
                const QRect ink = inkOf(image, 128).boundingRect();
                const QRect exact = inkOf(painted(view, list), 128).boundingRect();
                const QMargins slack(2, 2, 2, 2);
                QVERIFY((exact + slack).contains(ink) && (ink + slack).contains(exact));
            }
        }
    }

    void aCloseUpIsWholeAtOnceAndEndsAsItsDrawing()
    {
        const Sprite hall = building("hall", {-4, -3, 8, 6});
        const art::Drawing drawing = art::artworkFor(art::SpriteKey::of(hall, true)).still;
        MapPainter map;
        for (const double zoom : {150.0, 163.0, 400.0, 110.0}) {
            const Projection view{.pixelsPerUnit = zoom, .size = {900, 600}};
            QImage expected = blankImage(view);
            QPainter reference(&expected);
            drawing.paint(reference, {450, 300}, zoom, expected.rect());

            QImage image;
            bool changing = true;
            for (int call = 0; changing && call < 100; ++call) {
                image = blankImage(view);
                QPainter painter(&image);
                changing = map.paint(painter, view, {.sprites = {hall}}, 0);
                QCOMPARE(map.leftRough(), changing);
                QCOMPARE(inkOf(image.copy(250, 100, 400, 400), 150).size(), 400 * 400);
            }
            QVERIFY(!changing);
            QCOMPARE_LE(largestDifference(image, expected), 24);
        }
    }

    void spritesStayInSightAtEveryZoom()
    {
        for (const double zoom : {1e-3, 2.0, 400.0}) {
            for (const Sprite& sprite :
                 {walkerAt({}), building("sanctuary_zeus", {-8, -12, 16, 24})}) {
                QVERIFY(inkOf(painted({.pixelsPerUnit = zoom, .size = {100, 100}},
                                      {.sprites = {sprite}}, 2),
                              250)
                            .size() > 12);
            }
        }
    }

    void aBuildingIsPickedByItsOpaquePixels()
    {
        Sprite palace = building("palace", {-4, -3, 9, 6});
        palace.entity = thing(1);
        const DrawList list{.sprites = {palace}};
        const Projection view{.pixelsPerUnit = 20, .size = {400, 300}};
        const QImage image = painted(view, list);
        MapPainter map;
        RandomStream random;
        for (int trial = 0; trial < 400; ++trial) {
            const QPoint pixel(random.between(3, 396), random.between(3, 296));
            const qsizetype solid =
                inkOf(image.copy(QRect(pixel - QPoint(2, 2), QSize(5, 5))), 128).size();
            if (solid == 0 || solid == 25) {
                QCOMPARE(map.pick(view, list, pixel) == thing(1), solid == 25);
            }
        }
    }

    void markersWinOverFiguresOverBuildingsOverShapes()
    {
        DrawList list{
            .sprites = {building("elite_house", {-2, -2, 4, 4}), building("tower", {2, 0, 2, 2})}};
        list.sprites[0].entity = thing(1);
        list.sprites[1].entity = thing(2);
        list.shapes({.fill = colours::grey}).box({{-9, -9}, {9, 9}}, thing(3));
        MapPainter map;
        const auto pickAt = [&](Point point, double lift) {
            return map.pick(closeView, list, closeView.toScreen(point, lift)).key[0];
        };
        QCOMPARE(pickAt({-1, -1}, 1), 1);
        QCOMPARE(pickAt({3, 1}, 1.5), 2);
        QCOMPARE(pickAt({0, 4}, 0), 3);

        list.sprites.push_back(walkerAt({-2.5, -1}));
        list.sprites.back().entity = thing(4);
        QCOMPARE(pickAt({-2.5, -1}, 0.6), 4);
        list.markers.push_back({.at = {-2.5, -1}, .liftTiles = 0.6, .entity = thing(5)});
        QCOMPARE(pickAt({-2.5, -1}, 0.6), 5);
    }
};

ROAM_TEST(TestSpritePainting)
#include "test_sprite_painting.moc"
