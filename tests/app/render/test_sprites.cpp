#include "app/render/art/buildings.h"
#include "app/render/art/sprite_key.h"
#include "app/render/thumbnails.h"
#include "core/io/json.h"
#include "tests/app/render/sample_sprites.h"
#include "tests/support/test.h"

using namespace roam;
using namespace roam::render;
using namespace roam::test;

namespace {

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

/// The heading of each of edgeSteps.
constexpr std::array sideHeadingsDeg{45.0, 135.0, 225.0, 315.0};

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

} // namespace

/// What the art looks like.
class TestSprites : public QObject {
    Q_OBJECT

private Q_SLOTS:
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
};

ROAM_TEST(TestSprites)
#include "test_sprites.moc"
