#include "app/render/art/buildings.h"
#include "app/render/art/sprite_key.h"
#include "app/render/thumbnails.h"
#include "core/base/random.h"
#include "core/io/json.h"
#include "tests/app/render/canvas.h"
#include "tests/support/test.h"

using namespace roam;
using namespace roam::render;
using namespace roam::test;

namespace {

Sprite building(const char* spriteName, const TileRect& tiles, double headingDeg = 225)
{
    return {.spriteName = spriteName,
            .at = tiles.box().centre(),
            .width = tiles.width,
            .height = tiles.height,
            .headingDeg = headingDeg};
}

/// A building at the origin, with its footprint turned as its heading requires.
Sprite buildingOf(const art::Blueprint& blueprint, double headingDeg = 225)
{
    const bool turned = headingDeg == 135 || headingDeg == 315;
    return {.spriteName = std::string(blueprint.name),
            .width = turned ? blueprint.depth : blueprint.width,
            .height = turned ? blueprint.width : blueprint.depth,
            .headingDeg = headingDeg};
}

const art::Blueprint& blueprintOf(std::string_view name)
{
    return art::blueprints().at(
        art::SpriteKey::of({.spriteName = std::string(name)}, true).spriteIndex);
}

Projection topView(double pixelsPerUnit, int sidePx)
{
    return {.mode = Projection::Mode::TopDown,
            .pixelsPerUnit = pixelsPerUnit,
            .size = QSizeF(sidePx, sidePx)};
}

/// The heading of each of edgeSteps.
constexpr std::array sideHeadingsDeg{45.0, 135.0, 225.0, 315.0};

Sprite walkerAt(Point at)
{
    return {.figure = Figure::Walker,
            .spriteName = "clerk",
            .at = at,
            .headingDeg = 135,
            .tint = colours::blue};
}

/// Returns a sprite at the origin for each sprite name, and for each kind of generic sprite.
std::vector<Sprite> everySprite()
{
    std::vector<Sprite> sprites{{.figure = Figure::Boat, .headingDeg = 100, .variant = 90},
                                {.figure = Figure::Player}};
    for (const art::Blueprint& blueprint : art::blueprints()) {
        sprites.push_back(buildingOf(blueprint, 0));
    }
    sprites.push_back({.spriteName = "bakery", .width = 2, .height = 2});
    sprites.push_back({.figure = Figure::Walker, .spriteName = "baker", .headingDeg = 135});
    for (const std::string_view name : art::spriteNames(Figure::Walker)) {
        sprites.push_back(
            {.figure = Figure::Walker, .spriteName = std::string(name), .headingDeg = 135});
    }
    for (const char* name : {"sheep", "goat", "deer", "boar", "rabbit", "wolf", "fox", "horse",
                             "cattle", "pig", "lion", "yak"}) {
        sprites.push_back({.figure = Figure::Animal,
                           .spriteName = name,
                           .headingDeg = 135,
                           .tint = colours::grey});
    }
    return sprites;
}

Value::List caesarList(const std::string& file, std::string_view member)
{
    const Value catalogue = must(readJsonFile(":/catalogues/caesar3/" + file));
    return *catalogue[member].as<Value::List>();
}

bool hasArt(Figure figure, const std::string& name)
{
    return std::ranges::count(art::spriteNames(figure), name) == 1;
}

bool allDiffer(const QList<QImage>& images)
{
    return std::ranges::all_of(images,
                               [&](const QImage& image) { return images.count(image) == 1; });
}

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

constexpr Projection closeView{.pixelsPerUnit = 40, .size = {400, 400}};

} // namespace

class TestSprites : public QObject {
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

    void everySpriteIsDistinctAndFillsItsSquare()
    {
        QList<QImage> seen;
        for (const Sprite& sprite : everySprite()) {
            const QImage image = thumbnailImage(sprite, 40, Qt::black);
            const QRect ink = inkOf(image, 40).boundingRect();
            QVERIFY2(std::max(ink.width(), ink.height()) >= 34, sprite.spriteName.c_str());
            QVERIFY2(!seen.contains(image), sprite.spriteName.c_str());
            seen.append(image);
        }
    }

    void everyNameHasAnIndexOfItsOwn()
    {
        for (const Figure figure : {Figure::Building, Figure::Walker, Figure::Animal}) {
            const auto indexOf = [&](std::string_view name) -> std::size_t {
                return art::SpriteKey::of({.figure = figure, .spriteName = std::string(name)}, true)
                    .spriteIndex;
            };
            const auto& names = art::spriteNames(figure);
            for (std::size_t index = 0; index < names.size(); ++index) {
                QCOMPARE(indexOf(names[index]), index);
            }
            QCOMPARE(indexOf("unheard_of"), names.size());
        }
    }

    void everyCaesarTypeHasArtOfItsSize()
    {
        const Value::List types = caesarList("buildings.json", "types");
        QCOMPARE_GT(types.size(), 100U);
        for (const Value& type : types) {
            const std::string name = "roman_" + type["name"].text();
            QVERIFY2(hasArt(Figure::Building, name), name.c_str());
            const art::Blueprint& blueprint = blueprintOf(name);
            QVERIFY2(type["width"].number() == blueprint.width &&
                         type["height"].number() == blueprint.depth,
                     name.c_str());
            QVERIFY2(type["water"].isNull() !=
                         (blueprint.orientation == art::Orientation::FacesHeading),
                     name.c_str());
        }
    }

    void everyCaesarWalkerHasALook()
    {
        const Value::List walkers = caesarList("walkers.json", "walkers");
        QCOMPARE_GT(walkers.size(), 20U);
        for (const Value& walker : walkers) {
            const std::string name = walker["name"].text();
            QVERIFY2(hasArt(Figure::Walker, name), name.c_str());
        }
    }

    void romanArchesLeaveTheirRoadsBare()
    {
        const auto hasFloorAt = [](const char* name, double headingDeg, QPointF point) {
            const art::SpriteKey key =
                art::SpriteKey::of(buildingOf(blueprintOf(name), headingDeg), false);
            return art::Drawing{.floor = art::artworkFor(key).still.floor}.touches(point, 0.45);
        };
        for (const double along : {-1.0, 0.0, 1.0}) {
            QVERIFY(!hasFloorAt("roman_triumphal_arch", 225, {0, along}));
            QVERIFY(!hasFloorAt("roman_triumphal_arch", 135, {along, 0}));
            QVERIFY(hasFloorAt("roman_triumphal_arch", 225, {1, along}));
            QVERIFY(!hasFloorAt("roman_gatehouse", 0, {along / 2, along / 2}));
        }
        QVERIFY(!hasFloorAt("roman_aqueduct_arch", 0, {}));
    }

    void noTwoBuildingsOrVariantsLookAlike()
    {
        for (const auto mode : {Projection::Mode::Isometric, Projection::Mode::TopDown}) {
            MapPainter map;
            QList<QImage> seen;
            for (const art::Blueprint& blueprint : art::blueprints()) {
                const Projection view{.mode = mode, .pixelsPerUnit = 10, .size = {100, 100}};
                Sprite sprite = buildingOf(blueprint);
                for (; sprite.variant < blueprint.variants; ++sprite.variant) {
                    const QImage image = painted(map, view, {.sprites = {sprite}});
                    QVERIFY2(!seen.contains(image), sprite.spriteName.c_str());
                    seen.append(image);
                }
            }
        }
    }

    void buildingsStayOnTheirFootprints()
    {
        MapPainter map;
        for (const art::Blueprint& blueprint : art::blueprints()) {
            for (const double headingDeg : sideHeadingsDeg) {
                Sprite sprite = buildingOf(blueprint, headingDeg);
                const QRect footprint(120 - 4 * sprite.width, 120 - 4 * sprite.height,
                                      8 * sprite.width, 8 * sprite.height);
                for (; sprite.variant < blueprint.variants; ++sprite.variant) {
                    const QRect ink =
                        inkOf(painted(map, topView(8, 240), {.sprites = {sprite}}), 200)
                            .boundingRect();
                    QVERIFY2(!ink.isEmpty() && footprint.adjusted(-1, -1, 1, 1).contains(ink),
                             sprite.spriteName.c_str());
                }
            }
        }
    }

    void aBuildingThatFacesSomethingShowsItsFrontByDefault()
    {
        for (const art::Blueprint& blueprint : art::blueprints()) {
            if (blueprint.orientation == art::Orientation::FacesHeading) {
                QList<QImage> images;
                for (const double headingDeg : sideHeadingsDeg) {
                    images.append(thumbnailImage(buildingOf(blueprint, headingDeg), 40, Qt::black));
                }
                QVERIFY2(allDiffer(images), blueprint.name.data());
                QCOMPARE(thumbnailImage(buildingOf(blueprint, 0), 40, Qt::black), images[2]);
            }
        }
    }

    void shoreBuildingsHaveNoGroundInTheWater()
    {
        for (const char* name : {"fishery", "urchin_quay", "trireme_wharf", "pier", "roman_dock",
                                 "roman_shipyard", "roman_wharf"}) {
            const art::Blueprint& blueprint = blueprintOf(name);
            for (std::size_t side = 0; side < edgeSteps.size(); ++side) {
                const Sprite sprite = buildingOf(blueprint, sideHeadingsDeg[side]);
                const art::Drawing ground{
                    .floor = art::artworkFor(art::SpriteKey::of(sprite, false)).still.floor};
                const QPointF toWater(edgeSteps[side].x, edgeSteps[side].y);
                const QPointF lastRow = toWater * (blueprint.depth / 2.0 - 0.5);
                QVERIFY2(!ground.touches(lastRow, 0.45), name);
                QVERIFY2(ground.touches(lastRow - toWater, 0.1), name);
            }
        }
    }

    void aWallReachesTheSidesThatItJoins_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name : {"wall", "roman_wall", "roman_aqueduct", "roman_aqueduct_arch"}) {
            QTest::newRow(name) << QString(name);
        }
    }
    void aWallReachesTheSidesThatItJoins()
    {
        QFETCH(QString, name);
        const Projection view = topView(40, 60);
        for (int joins = 0; joins < 16; ++joins) {
            const QImage image =
                painted(view, {.sprites = {{.spriteName = name.toStdString(), .variant = joins}}});
            for (std::size_t side = 0; side < edgeSteps.size(); ++side) {
                const Point edge{0.46 * edgeSteps[side].x, 0.46 * edgeSteps[side].y};
                QCOMPARE(qAlpha(image.pixel(view.toScreen(edge).toPoint())) > 200,
                         (joins >> side & 1) != 0);
            }
        }
    }

    void nothingIsCutOffAtTheEdgeOfTheView()
    {
        const Projection whole{.pixelsPerUnit = 12, .size = {600, 400}};
        MapPainter map;
        for (const Sprite& sprite : everySprite()) {
            const QImage image = painted(map, whole, {.sprites = {sprite}});
            const QRect ink = inkOf(image).boundingRect();
            for (const Tile side : edgeSteps) {
                // A view that holds only the last three pixels on one side.
                const QRect part =
                    ink.translated(side.x * (ink.width() - 3), side.y * (ink.height() - 3));
                const Projection view{.centre = whole.toMap(QRectF(part).center()),
                                      .pixelsPerUnit = 12,
                                      .size = part.size()};
                QVERIFY2(painted(map, view, {.sprites = {sprite}}) == image.copy(part),
                         sprite.spriteName.c_str());
            }
        }
    }

    void anAgoraLeavesItsRoadClear_data()
    {
        QTest::addColumn<double>("headingDeg");
        QTest::addColumn<QRect>("road");
        QTest::newRow("north-east") << 45.0 << QRect(0, 0, 6, 1);
        QTest::newRow("south-east") << 135.0 << QRect(2, 0, 1, 6);
        QTest::newRow("south-west") << 225.0 << QRect(0, 2, 6, 1);
        QTest::newRow("north-west") << 315.0 << QRect(0, 0, 1, 6);
    }
    void anAgoraLeavesItsRoadClear()
    {
        QFETCH(double, headingDeg);
        QFETCH(QRect, road);
        const TileRect tiles{0, 0, std::max(road.width(), 3), std::max(road.height(), 3)};
        const Projection view{
            .mode = Projection::Mode::TopDown, .centre = {3, 3}, .size = {120, 120}};
        const QImage image =
            painted(view, {.sprites = {building("common_agora", tiles, headingDeg)}});
        for (const Tile tile : tiles) {
            QCOMPARE(qAlpha(image.pixel(view.toScreen(tile.centre()).toPoint())) < 128,
                     road.contains(tile.x, tile.y));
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

    void figuresTurnWalkAndGraze()
    {
        MapPainter map;
        const auto imagesOf = [&](Sprite sprite, int count, const auto& change) {
            QList<QImage> images;
            for (int index = 0; index < count; ++index) {
                change(sprite, index);
                images.append(painted(map, closeView, {.sprites = {sprite}}));
            }
            return images;
        };
        for (const Sprite& sprite :
             {walkerAt({}),
              Sprite{.figure = Figure::Animal, .spriteName = "deer", .headingDeg = 90}}) {
            QVERIFY(allDiffer(
                imagesOf(sprite, 8, [](Sprite& s, int index) { s.headingDeg = 45.0 * index; })));
            QVERIFY(allDiffer(imagesOf(sprite, 12, [](Sprite& s, int index) { s.frame = index; })));
        }
        QVERIFY(allDiffer(imagesOf({.figure = Figure::Boat}, 32,
                                   [](Sprite& s, int index) { s.headingDeg = 11.25 * index; })));
        const auto varied = [](Sprite& s, int index) { s.variant = index; };
        QVERIFY(allDiffer(imagesOf({.figure = Figure::Animal}, 2, varied)));
    }

    void sailsLieToLeeward()
    {
        // Heading north with a negative angle, the wind is from the east.
        for (const int twaDeg : {-120, 120}) {
            const QImage image =
                painted(closeView, {.sprites = {{.figure = Figure::Boat, .variant = twaDeg}}});
            const int lean = inkOf(image, 255).boundingRect().center().x() - 200;
            QVERIFY(twaDeg < 0 ? lean < -10 : lean > 10);
        }
    }

    void fountainsSplashTwelveTimesASecond()
    {
        const DrawList fountain{.sprites = {building("fountain", {0, 0, 2, 2})}};
        MapPainter map;
        const QImage first = painted(map, closeView, fountain, 0.01);
        QCOMPARE(painted(map, closeView, fountain, 0.08), first);
        QVERIFY(painted(map, closeView, fountain, 0.09) != first);

        QImage image = blankImage(closeView);
        QPainter painter(&image);
        QVERIFY(map.paint(painter, closeView, fountain, 0));
        QVERIFY(!map.paint(painter, closeView, {.sprites = {building("house", {0, 0, 2, 2})}}, 0));
        QVERIFY(
            !map.paint(painter, closeView, {.sprites = {building("fountain", {90, 0, 2, 2})}}, 0));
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

ROAM_TEST(TestSprites)
#include "test_sprites.moc"
