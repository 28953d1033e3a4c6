#include "app/render/ground.h"
#include "app/render/thumbnails.h"
#include "core/base/random.h"
#include "core/world/block_source.h"
#include "tests/app/render/canvas.h"
#include "tests/support/test.h"

using namespace roam;
using namespace roam::render;
using namespace roam::test;
using namespace std::chrono_literals;

namespace {

constexpr auto unlimited = std::chrono::milliseconds::max();
constexpr QSizeF viewSize(600, 400);

/// Puts a random land or structure on a few tiles of `area`.
void paintRandomTiles(World& world, const TileRect& area, RandomStream& random)
{
    constexpr std::array built{structure::none, structure::road, structure::roadblock,
                               structure::avenueStrip};
    const Tile start{area.x + random.below(area.width), area.y + random.below(area.height)};
    const Land land = namedLands[random.below(namedLands.size())];
    const bool builds = random.below(3) == 0;
    const std::uint32_t id = built[random.below(built.size())];
    for (const Tile tile :
         TileRect{start.x, start.y, random.between(1, 4), random.between(1, 4)}.intersected(
             world.bounds())) {
        builds ? world.building.set(tile, {id}) : world.land.set(tile, land);
    }
}

Scene patchwork()
{
    Scene scene;
    scene.world = must(World::create(40, 40));
    RandomStream random{7};
    for (int stroke = 0; stroke < 200; ++stroke) {
        paintRandomTiles(scene.world, scene.world.bounds(), random);
    }
    return scene;
}

QImage groundOf(MapPainter& map, const Projection& view, const Scene& scene,
                const std::optional<Backdrop>& backdrop = {}, double ratio = 1)
{
    QImage image = blankImage(view, ratio);
    QPainter painter(&image);
    map.paintGround(painter, view, scene, backdrop, unlimited);
    return image;
}

QImage freshGround(const Projection& view, const Scene& scene, double ratio = 1)
{
    MapPainter map;
    return groundOf(map, view, scene, {}, ratio);
}

bool isWaterColour(QRgb pixel)
{
    return qBlue(pixel) > qRed(pixel) + 20;
}

void addViews()
{
    QTest::addColumn<bool>("isometric");
    QTest::addColumn<double>("pixelsPerUnit");
    for (const double zoom : {1.7, 4.0, 13.3, 70.0, 400.0}) {
        QTest::addRow("isometric at %g", zoom) << true << zoom;
        QTest::addRow("top-down at %g", zoom) << false << zoom;
    }
}

Projection fetchView(Point centre)
{
    QFETCH(bool, isometric);
    QFETCH(double, pixelsPerUnit);
    return {.mode = isometric ? Projection::Mode::Isometric : Projection::Mode::TopDown,
            .centre = centre,
            .pixelsPerUnit = pixelsPerUnit,
            .size = viewSize};
}

} // namespace

class TestGround : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void projectionRoundTrips_data() { addViews(); }
    void projectionRoundTrips()
    {
        const Projection view = fetchView({700'000.3, 699'990.8});
        const PixelGrid grid = PixelGrid::of(view, 2);
        RandomStream random;
        for (int trial = 0; trial < 100; ++trial) {
            const QPointF screen(random.real(0, 600), random.real(0, 400));
            const Point point = view.toMap(screen);
            ROAM_NEAR(QLineF(view.toScreen(point), screen).length(), 0, 1e-6);
            ROAM_NEAR((grid.toMap(grid.toWindow(point)) - point).length(), 0, 1e-8);
            ROAM_NEAR(QLineF(grid.toWindow(point), 2 * screen).length(), 0, 0.71);
        }
    }

    void anEditGivesWhatAFreshPaintingDoes_data() { addViews(); }
    void anEditGivesWhatAFreshPaintingDoes()
    {
        Scene scene = patchwork();
        const Projection view = fetchView({20, 20});
        const TileRect near =
            TileRect::covering(view.viewport().visible.grown(-5)).intersected(scene.world.bounds());
        MapPainter map;
        const QImage before = groundOf(map, view, scene);
        RandomStream random{3};
        for (int edit = 0; edit < 6; ++edit) {
            paintRandomTiles(scene.world, near, random);
            QCOMPARE(groundOf(map, view, scene), freshGround(view, scene));
        }
        QVERIFY(groundOf(map, view, scene) != before);
    }

    void aPlazaIsPavedApartFromTheRoadThatItJoins()
    {
        World world = must(World::create(3, 1));
        world.building.set({0, 0}, {structure::plaza});
        world.building.set({1, 0}, {structure::road});
        const Projection view{.centre = {1.5, 0.5}, .size = viewSize};
        const std::vector<PlacedScenery> all = sceneryIn(world, PixelGrid::of(view, 1));
        // The plaza comes after the road, although it is farther away.
        QCOMPARE(all.at(0).scenery.kind, art::Scenery::Kind::Road);
        QCOMPARE(all.at(1).scenery.kind, art::Scenery::Kind::Plaza);
        QVERIFY(all[0].scenery.joinsSide(3) && all[1].scenery.joinsSide(1));
        QVERIFY(thumbnailImage(GroundPatch{.structure = structure::plaza}, 40, Qt::black) !=
                thumbnailImage(GroundPatch{.structure = structure::road}, 40, Qt::black));
    }

    void piecesJoinWithoutSeams_data() { addViews(); }
    void piecesJoinWithoutSeams()
    {
        const Scene scene = patchwork();
        Projection view = fetchView({17, 21});
        PixelGrid whole = PixelGrid::of(view, 1);
        // The land's lattice of four pixels starts from the corner of an image.
        whole.corner = (whole.corner / 4).toPoint() * 4;
        view.centre = whole.toMap({300, 200});
        MapPainter map;
        map.setVoidColour(Qt::black);
        QCOMPARE_LE(largestDifference(groundOf(map, view, scene),
                                      Ground().image(scene.world, whole, Qt::black)),
                    12);
    }

    void landOffTheMapLooksLikeTheVoid_data() { addViews(); }
    void landOffTheMapLooksLikeTheVoid()
    {
        Scene scene;
        scene.world = must(World::create(40, 40, Land::Water));
        for (const Tile tile : TileRect{20, 0, 20, 40}) {
            scene.world.land.set(tile, Land::OffMap);
        }
        const auto colourAt = [&](Point point) {
            const PixelGrid grid = PixelGrid::of(fetchView(point), 1);
            return Ground().image(scene.world, grid, Qt::red).pixel(300, 200);
        };
        QVERIFY(isWaterColour(colourAt({18.5, 20.5})));
        for (const Point point : {Point{21.5, 20.5}, {39.5, 39.5}, {30.5, 40.2}}) {
            QCOMPARE(colourAt(point), QColor(Qt::red).rgb());
        }
    }

    void waterIsWhereItsTilesAre_data() { addViews(); }
    void waterIsWhereItsTilesAre()
    {
        constexpr Tile pond{700'000, 700'001};
        Scene scene;
        scene.world = must(World::create(714'000, 714'000));
        const TileRect lake = TileRect::of(pond).grown(2);
        for (const Tile tile : lake) {
            scene.world.land.set(tile, Land::Water);
        }
        const Projection view = fetchView(pond.centre() + Point{2.5, 0});
        const QImage image = freshGround(view, scene);
        const double slack = 0.25 + 1.5 / view.pixelsPerUnit;
        const QList<QPoint> wet = pixelsWhere(image, isWaterColour);
        QVERIFY(std::ranges::all_of(wet, [&](QPoint pixel) {
            return lake.box().grown(slack).contains(view.toMap(pixel));
        }));
        const Point inside = view.centre - Point{slack, 0};
        QVERIFY(wet.contains(view.toScreen(inside).toPoint()));
    }

    void aLoneTileOfWaterShows()
    {
        Scene scene;
        scene.world = must(World::create(9, 9));
        scene.world.land.set({4, 4}, Land::Water);
        QVERIFY(isWaterColour(
            freshGround({.centre = {4.5, 4.5}, .size = viewSize}, scene).pixel(300, 200)));
    }

    void aVastMapIsADiamondInTheVoid()
    {
        Scene scene;
        scene.world = must(World::create(1'000'000, 1'000'000, Land::Water));
        MapPainter map;
        map.setVoidColour(Qt::red);
        const QImage image =
            groundOf(map, {.centre = {5e5, 5e5}, .pixelsPerUnit = 2e-4, .size = viewSize}, scene);
        QCOMPARE(image.pixelColor(0, 0), QColor(Qt::red));
        ROAM_NEAR(pixelsWhere(image, isWaterColour).size(), 400 * 200 / 2.0, 600);
    }

    void aDraftCoversTheViewAndEndsAtFullQuality()
    {
        const Scene scene = patchwork();
        MapPainter map;
        for (const double zoom : {16.0, 17.5, 90.0, 2.2}) {
            const Projection view{.centre = {20, 20}, .pixelsPerUnit = zoom, .size = viewSize};
            QImage image;
            int calls = 0;
            for (bool done = false; !done && calls < 50; ++calls) {
                image = blankImage(view);
                QPainter painter(&image);
                done = map.paintGround(painter, view, scene, {}, 0ms);
                QCOMPARE(inkOf(image, 255).size(), 600 * 400);
            }
            QVERIFY(calls > 1 && calls < 50);
            QCOMPARE(image, freshGround(view, scene));
        }
    }

    void aGeneratedMapIsCoveredAtOnceAndEndsAsOneImage()
    {
        Scene scene;
        scene.world = must(World::create(3000, 3000));
        scene.world.setBlockSource(std::make_shared<BlockSource>(Generator({}, 3000, 3000)));
        MapPainter map;
        map.setVoidColour(Qt::black);
        for (const double zoom : {0.7, 0.04, 0.2, 2.5}) {
            const Projection view{
                .centre = {1500, 1500}, .pixelsPerUnit = zoom, .size = viewSize / 2};
            QImage image;
            bool done = false;
            for (int call = 0; !done && call < 50; ++call) {
                image = blankImage(view);
                QPainter painter(&image);
                done = map.paintGround(painter, view, scene, {}, 0ms);
                QCOMPARE(inkOf(image, 255).size(), 300 * 200);
            }
            QVERIFY(done);
            QCOMPARE(image, Ground().image(scene.world, PixelGrid::of(view, 1), Qt::black));
        }
    }

    void aDoubleDensityScreenGetsDoubleDetail()
    {
        const Scene scene = patchwork();
        const Projection view{.centre = {20, 20}, .pixelsPerUnit = 12, .size = viewSize / 2};
        const QImage expected =
            freshGround({.centre = {20, 20}, .pixelsPerUnit = 24, .size = viewSize}, scene);
        QCOMPARE(largestDifference(freshGround(view, scene, 2), expected), 0);

        QImage scaled = blankImage({.size = viewSize});
        QPainter painter(&scaled);
        painter.scale(2, 2);
        MapPainter().paintGround(painter, view, scene, {}, unlimited);
        QCOMPARE(scaled, expected);
    }

    void aBackdropIsClippedAndDrawnOnceForEachKey()
    {
        constexpr Colour sea = colours::skyBlue;
        Scene chart;
        chart.frame.kind = MapKind::Chart;
        const Projection view{
            .frame = chart.frame, .centre = {-4.5, -55}, .pixelsPerUnit = 1e7, .size = viewSize};
        int draws = 0;
        // All that lies east of the middle is land, out to a billion pixels.
        const auto draw = [&](const Viewport&, DrawList& list) {
            ++draws;
            list.shapes({.fill = colours::yellow}).box({{-4.5, -150}, {100, 50}});
        };
        MapPainter map;
        const QImage image = groundOf(map, view, chart, Backdrop{"coast", sea, draw});
        QCOMPARE(
            QPolygon(pixelsWhere(image, [](QRgb pixel) { return pixel == colours::yellow.argb; }))
                .boundingRect(),
            QRect(300, 0, 300, 400));
        QCOMPARE(pixelsWhere(image, [&](QRgb pixel) { return pixel == sea.argb; }).size(),
                 300 * 400);

        const int pieces = draws;
        groundOf(map, view, chart, Backdrop{"coast", sea, draw});
        QCOMPARE(draws, pieces);
        groundOf(map, view, chart, Backdrop{"finer coast", sea, draw});
        QCOMPARE(draws, 2 * pieces);
    }

    void everyPatchHasItsOwnThumbnail()
    {
        QList<QImage> seen;
        const auto isNew = [&](const GroundPatch& patch) {
            const QImage image = thumbnailImage(patch, 48, Qt::black);
            const bool isAlike = std::ranges::any_of(
                seen, [&](const QImage& other) { return largestDifference(image, other) < 30; });
            seen.append(image);
            return !isAlike && image.size() == QSize(48, 48) && qAlpha(image.pixel(0, 0)) == 0 &&
                   qAlpha(image.pixel(24, 26)) == 255;
        };
        for (const Land land : namedLands) {
            QVERIFY2(isNew({land}), qPrintable(asQString(landName(land))));
        }
        for (const auto id : {structure::road, structure::roadblock, structure::avenueStrip,
                              structure::boulevardStrip}) {
            QVERIFY(isNew({Land::Grass, id}));
        }
        QVERIFY(isNew({Land::Water, structure::road}));
    }
};

ROAM_TEST(TestGround)
#include "test_ground.moc"
