#include "app/render/map_decorations.h"
#include "app/render/thumbnails.h"
#include "tests/app/render/canvas.h"
#include "tests/support/test.h"

using namespace roam;
using namespace roam::render;
using namespace roam::test;

namespace {

/// A chart on which a unit is a pixel, with the origin in the middle.
constexpr Projection chart{
    .frame = {.kind = MapKind::Chart}, .pixelsPerUnit = 1, .size = {200, 200}};

QImage barb(double knots)
{
    return painted(
        chart,
        {.markers = {
             {.glyph = Glyph::Barb, .colour = colours::ink, .sizePx = 100, .value = knots}}});
}

/// How many separate stretches of ink a line of pixels crosses.
int stretchesAlong(const QImage& image, QPoint start, QPoint step)
{
    int count = 0;
    bool wasInk = false;
    for (QPoint pixel = start; image.valid(pixel); pixel += step) {
        const bool isInk = qAlpha(image.pixel(pixel)) > 25;
        count += isInk && !wasInk ? 1 : 0;
        wasInk = isInk;
    }
    return count;
}

} // namespace

class TestOverlays : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyGlyphHasItsOwnShapeAndARim()
    {
        QList<QPolygon> shapes;
        for (int glyph = 0; glyph <= static_cast<int>(Glyph::Barb); ++glyph) {
            const Marker marker{.glyph = static_cast<Glyph>(glyph),
                                .colour = colours::yellow,
                                .sizePx = 24,
                                .value = 15};
            const QImage image = painted(chart, {.markers = {marker}});
            QVERIFY(!pixelsWhere(image, [](QRgb pixel) {
                         return qAlpha(pixel) > 80 && qGray(pixel) < 60;
                     }).isEmpty());
            QVERIFY(!shapes.contains(inkOf(image)));
            shapes.append(inkOf(image));
            QVERIFY(inkOf(swatchImage({{}, marker}, 16)).size() > 10);
        }
    }

    void barbsCountKnots_data()
    {
        QTest::addColumn<double>("knots");
        QTest::addColumn<int>("feathers"); // Of any kind.
        QTest::addColumn<int>("longFeathers");
        QTest::newRow("5") << 5.0 << 1 << 0;
        QTest::newRow("12") << 12.4 << 1 << 1;
        QTest::newRow("13") << 12.6 << 2 << 1;
        QTest::newRow("45") << 45.0 << 5 << 4;
        QTest::newRow("50") << 50.0 << 1 << 1;
        QTest::newRow("65") << 65.0 << 3 << 2;
    }
    void barbsCountKnots()
    {
        QFETCH(double, knots);
        // A north wind's feathers point east in the northern hemisphere.
        const QImage image = barb(knots);
        QTEST(stretchesAlong(image, {112, 0}, {0, 1}), "feathers");
        QTEST(stretchesAlong(image, {130, 0}, {0, 1}), "longFeathers");
        QCOMPARE(stretchesAlong(image, {88, 0}, {0, 1}), 0);
        QTEST(stretchesAlong(barb(-knots), {87, 0}, {0, 1}), "feathers");
    }

    void calmIsACircle()
    {
        QCOMPARE(stretchesAlong(barb(2), {100, 0}, {0, 1}), 2);
        QCOMPARE(stretchesAlong(barb(2), {0, 100}, {1, 0}), 2);
    }

    void aLabelThatWouldCoverAnEarlierOneMovesOrIsDropped()
    {
        const Label first{{0, 0}, verbatim("Pen Duick")};
        const QImage alone = painted(chart, {.labels = {first}});
        QVERIFY(!inkOf(alone).isEmpty());
        // There are four places round one point.
        DrawList crowd{.labels = {first}};
        for (int more = 1; more <= 4; ++more) {
            const QImage before = painted(chart, crowd);
            crowd.labels.push_back(first);
            const QImage after = painted(chart, crowd);
            QCOMPARE(after == before, more == 4);
            QCOMPARE(after.copy(inkOf(alone).boundingRect()),
                     alone.copy(inkOf(alone).boundingRect()));
        }
    }

    void aLabelIsPlainText()
    {
        const auto widthOf = [](const char* text) {
            return inkOf(painted(chart, {.labels = {{{}, verbatim(text)}}})).boundingRect().width();
        };
        QVERIFY(widthOf("<b>A</b>") > widthOf("A") + 30);
        QVERIFY(widthOf("A&B") > widthOf("AB"));
    }

    void stylesAreSolidHatchedOrDashed()
    {
        const auto stretches = [](const Style& style) {
            DrawList list;
            list.shapes(style).box({{-1e9, 0.5}, {1e9, 50}});
            return stretchesAlong(painted(chart, list), {0, style.fill.isVisible() ? 120 : 100},
                                  {1, 0});
        };
        QCOMPARE(stretches({.fill = colours::blue}), 1);
        QVERIFY(stretches({.fill = colours::blue, .hatched = true}) > 10);
        for (const double width : {1, 3}) {
            QCOMPARE(stretches({.stroke = colours::blue, .width = width}), 1);
            QVERIFY(stretches({.stroke = colours::blue, .width = width, .dashed = true}) > 10);
        }
    }

    void neighbouringTilesAreFilledEvenly()
    {
        DrawList list;
        ShapeBatch& tiles = list.shapes({.fill = colours::blue.withAlpha(0.5)});
        for (const Tile tile : TileRect{-12, -12, 24, 24}) {
            tiles.tile(tile);
        }
        const QImage image = painted({.pixelsPerUnit = 9.3, .size = {100, 100}}, list);
        QCOMPARE(inkOf(image, 120).size(), 100 * 100);
        QCOMPARE(inkOf(image, 135).size(), 0);
    }

    void aLineIsPickedFromNearby()
    {
        DrawList list;
        list.shapes({.stroke = colours::ink}).box({{-50, -50}, {50, 50}}, thing(1));
        MapPainter map;
        QVERIFY(map.pick(chart, list, {47, 100}) == thing(1));
        QVERIFY(!map.pick(chart, list, {40, 100}));
        QVERIFY(!map.pick(chart, list, {100, 100}));
    }

    void theTileGridKeepsToTheMap()
    {
        const Projection view{
            .mode = Projection::Mode::TopDown, .centre = {2, 2}, .size = {200, 200}};
        QImage image = blankImage(view);
        QPainter painter(&image);
        paintTileGrid(painter, view, {0, 0, 4, 3});
        QCOMPARE(stretchesAlong(image, {0, 92}, {1, 0}), 5);
        QCOMPARE(stretchesAlong(image, {92, 0}, {0, 1}), 4);
    }

    void meridiansRunOnAcrossTheDateLine()
    {
        const Projection view{
            .frame = chart.frame, .centre = {180, -0.5}, .pixelsPerUnit = 120, .size = {500, 100}};
        QImage image = blankImage(view);
        QPainter painter(&image);
        std::vector<QRectF> labels;
        paintGraticule(painter, view, labels);
        QCOMPARE(stretchesAlong(image, {0, 60}, {1, 0}), 5);
        QCOMPARE(meridianText(179), QString("179°E"));
        QCOMPARE(meridianText(180), QString("180°"));
        QCOMPARE(meridianText(181.5), QString("178°30′W"));
        QCOMPARE(parallelText(0), QString("0°"));
        QCOMPARE(parallelText(-(48 + 5.0 / 3600)), QString("48°00′05″S"));
    }

    void theScaleBarIsTrue()
    {
        // A minute of longitude is a mile at the equator, and half a mile at 60 degrees.
        Projection view{.frame = chart.frame, .pixelsPerUnit = 600};
        QCOMPARE(scaleBarFor(view).text, QString("10 nm"));
        ROAM_NEAR(scaleBarFor(view).lengthPx, 100, 1e-6);
        view.centre = view.frame.toMap({60, 0});
        QCOMPARE(scaleBarFor(view).text, QString("5 nm"));
        ROAM_NEAR(scaleBarFor(view).lengthPx, 100, 1e-6);

        // Across an isometric screen, a tile's diagonal is twice the pixels to a unit.
        const ScaleBar bar = scaleBarFor({.frame = {.tileM = 100}, .pixelsPerUnit = 4});
        QCOMPARE(bar.text, QString("2 km"));
        ROAM_NEAR(bar.lengthPx, 2000 / (100 * std::sqrt(2)) * 8, 1e-6);
    }
};

ROAM_TEST(TestOverlays)
#include "test_overlays.moc"
