#include "app/render/art/emblems.h"

#include "app/render/art/pigments.h"

#include <QPen>

#include <map>

namespace roam::render::art {
namespace {

constexpr double enlargement = 4;

/// The shapes of an emblem, drawn on a grid from -10 to 10 with y pointing down.
class Sketch {
public:
    Sketch& area(const QPolygonF& corners)
    {
        QPainterPath path;
        path.addPolygon(corners);
        path.closeSubpath();
        return add(path);
    }
    Sketch& oval(QPointF middle, double across, double down)
    {
        QPainterPath path;
        path.addEllipse(middle, across, down);
        return add(path);
    }
    Sketch& line(const QPolygonF& through, double width = 1.8)
    {
        QPainterPath path;
        path.addPolygon(through);
        return stroke(path, width);
    }
    /// `points` holds the start, then a control point and an end point for each quadratic segment.
    Sketch& curve(const QPolygonF& points, double width = 1.8)
    {
        QPainterPath path(points.first());
        for (qsizetype index = 1; index + 1 < points.size(); index += 2) {
            path.quadTo(points[index], points[index + 1]);
        }
        return stroke(path, width);
    }
    Sketch& ring(QPointF middle, double across, double down, double width)
    {
        QPainterPath path;
        path.addEllipse(middle, across, down);
        return stroke(path, width);
    }
    /// Adds the mirror image of all that is drawn so far.
    Sketch& mirror()
    {
        for (auto* paths : {&shapes, &details}) {
            for (const QPainterPath& path : std::vector(*paths)) {
                paths->push_back(QTransform::fromScale(-1, 1).map(path));
            }
        }
        return *this;
    }
    /// Makes all later calls add dark details on top of the shapes.
    Sketch& inked()
    {
        m_inked = true;
        return *this;
    }

    std::vector<QPainterPath> shapes;
    std::vector<QPainterPath> details;

private:
    Sketch& add(const QPainterPath& path)
    {
        (m_inked ? details : shapes).push_back(path);
        return *this;
    }
    Sketch& stroke(const QPainterPath& path, double width)
    {
        return add(
            QPainterPathStroker(QPen(Qt::black, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin))
                .createStroke(path));
    }

    bool m_inked = false;
};

QPointF polar(double radius, double angleDeg)
{
    return QLineF::fromPolar(radius, angleDeg).p2();
}

/// Returns a star or gear outline, whose radius switches between `outer` and `inner` after every
/// `each` corners.
QPolygonF serrated(int corners, int each, double outer, double inner)
{
    QPolygonF outline;
    for (int corner = 0; corner < corners; ++corner) {
        outline.append(
            polar(corner / each % 2 == 0 ? outer : inner, 90 + 360.0 * corner / corners));
    }
    return outline;
}

Sketch wreath()
{
    Sketch sketch;
    for (int angleDeg = -80; angleDeg <= 60; angleDeg += 28) {
        sketch.line({polar(6.5, angleDeg), polar(8.5, angleDeg + 16)}, 3);
    }
    return sketch.mirror();
}

Sketch grapes()
{
    Sketch sketch;
    for (int row = 0; row < 4; ++row) {
        for (int grape = 0; grape < 4 - row; ++grape) {
            sketch.oval({4.4 * grape - 2.2 * (3 - row), 3.8 * row - 3.5}, 2, 2);
        }
    }
    return sketch.curve({{0, -5}, {0, -9}, {5, -9}});
}

Sketch wheatEars()
{
    Sketch sketch;
    for (const double y : {-3.5, 0.5, 4.5}) {
        sketch.line({{1.6, y}, {4.4, y - 2.8}}, 2.6);
    }
    return sketch.mirror().line({{0, 10}, {0, -6}}, 1.3).oval({0, -7.5}, 1.6, 2.8);
}

Sketch scallop()
{
    constexpr QPointF hinge(0, 8);
    Sketch sketch;
    for (int angleDeg = 54; angleDeg <= 126; angleDeg += 18) {
        const QPointF tip = hinge + polar(13.5, angleDeg);
        sketch.oval(tip, 2.7, 2.7).line({hinge, tip}, 4.2);
    }
    sketch.inked();
    for (int angleDeg = 63; angleDeg <= 117; angleDeg += 18) {
        sketch.line({hinge + polar(4, angleDeg), hinge + polar(14, angleDeg)}, 0.5);
    }
    return sketch;
}

Sketch sketchOf(Emblem which)
{
    using enum Emblem;
    Sketch s;
    switch (which) {
    case Amphora:
        return s.curve({{2, -7}, {8, -8}, {5, -2}}, 1.2)
            .mirror()
            .oval({0, 1}, 5.5, 7)
            .line({{0, -8}, {0, 8}}, 3.6);
    case Anvil:
        return s.area({{-10, -5},
                       {9, -5},
                       {9, -1},
                       {3, 1},
                       {3, 4},
                       {7, 8},
                       {-5, 8},
                       {-2, 4},
                       {-2, 1},
                       {-6, 0}});
    case Axe:
        return s.line({{-6, 9}, {2, -8}}, 2.2).area({{-1, -7}, {9, -7}, {8, -1}, {4, 3}, {-2, -3}});
    case Bident: return s.curve({{0, -1}, {6, -1}, {4.5, -10}}).mirror().line({{0, -1}, {0, 10}});
    case Bolt: return s.area({{-1, -10}, {6, -10}, {2, -3}, {7, -3}, {-4, 11}, {-1, 1}, {-6, 1}});
    case Bow:
        return s.curve({{-3, -10}, {11, 0}, {-3, 10}}, 2)
            .line({{-3, -10}, {-3, 10}}, 0.6)
            .line({{-8, 0}, {8, 0}}, 1.2)
            .area({{7, -2.5}, {11, 0}, {7, 2.5}});
    case Bucket:
        return s.area({{-7.5, -2}, {7.5, -2}, {5, 10}, {-5, 10}})
            .curve({{-6.5, -2}, {0, -16}, {6.5, -2}}, 1.5)
            .inked()
            .line({{-6, 1.5}, {6, 1.5}}, 1);
    case Coin:
        return s.oval({}, 9, 9)
            .inked()
            .ring({}, 6.8, 6.8, 0.7)
            .line({{0, -4}, {3.5, 3}, {-3.5, 3}, {0, -4}}, 1.2);
    case Cross:
        return s.area({{-3, -9}, {3, -9}, {3, 9}, {-3, 9}})
            .area({{-9, -3}, {9, -3}, {9, 3}, {-9, 3}});
    case Dolphin:
        return s.curve({{-3, 0}, {-1, -5}, {4, -3.5}}, 6)
            .curve({{-3, -1}, {-6, 3}, {-5, 7}}, 3.2)
            .line({{5, -3}, {10, -0.5}}, 2)
            .area({{-4, -4}, {-5, -10}, {1, -6}})
            .area({{-5, 6}, {-1, 10}, {-5, 9}, {-9, 10}})
            .area({{0, -2}, {0, 3}, {4, -1}})
            .inked()
            .oval({4.5, -4}, 0.7, 0.7);
    case Eagle:
        return s.area({{0, -2}, {4, -4}, {10, -9}, {10, -3}, {8, 1}, {5, 3}, {0, 4}})
            .area({{0, 3}, {4, 10}, {0, 9}})
            .mirror()
            .oval({0, 0}, 2.8, 6)
            .oval({0, -6.5}, 2.2, 2.2)
            .area({{1, -8}, {4.5, -6}, {1, -5}});
    case Feather:
        return s.oval({0, -3}, 6, 7.5)
            .line({{0, 0}, {0, 10}}, 1.3)
            .inked()
            .ring({0, -3.5}, 3.4, 4, 1)
            .oval({0, -3}, 1.5, 1.8);
    case Fish:
        return s.oval({2.5, 0}, 7.5, 4.4)
            .area({{-3, 0}, {-10, -5}, {-10, 5}})
            .inked()
            .oval({6.3, -1}, 1, 1);
    case Gear: return s.area(serrated(32, 2, 10, 7.2)).inked().oval({}, 2.8, 2.8);
    case Globe: return s.ring({}, 9, 9, 1.6).ring({}, 4, 9, 1).ring({}, 9, 3, 1).oval({}, 2, 2);
    case Grapes: return grapes();
    case Hammer:
        return s.line({{-6, 9}, {3, -4}}, 2.4).area({{-1, -10}, {9, -3}, {6, 1}, {-4, -6}});
    case Heart: return s.oval({4.3, -3.5}, 4.9, 4.9).area({{-1, -3}, {8.2, -0.5}, {0, 9}}).mirror();
    case Helmet:
        return s.oval({0, -1}, 6.5, 6)
            .area({{-6.5, -1}, {6.5, -1}, {7, 8}, {2, 10}, {-2, 10}, {-7, 8}})
            .line({{0, -6}, {0, -9}}, 3.4)
            .inked()
            .line({{-4, 0.5}, {4, 0.5}}, 2)
            .line({{0, 1}, {0, 9.5}}, 2);
    case Horseshoe: return s.curve({{0, 8}, {10, 7}, {5, -8}}, 3.8).mirror();
    case Lyre:
        return s.curve({{0, 8}, {9, 8}, {6, -1}, {3, -7}, {7, -9}}, 2.2)
            .line({{1.5, -6}, {1.5, 7}}, 0.6)
            .mirror()
            .line({{-5, -6}, {5, -6}});
    case Mask:
        return s.oval({0, 1}, 7.5, 9)
            .area({{-1, -8}, {8, -9}, {7.5, 1}, {-1, 1}})
            .inked()
            .oval({3.4, -2.5}, 1.9, 1.3)
            .curve({{0, 5.5}, {3, 5.5}, {4, 3}})
            .mirror();
    case Moon:
        return s.curve({{4, -9}, {-6, -8}, {-6, 0}, {-6, 8}, {4, 9}}, 2)
            .curve({{0, -7.5}, {-4, -5}, {-4, 0}, {-4, 5}, {0, 7.5}}, 3.2);
    case Owl:
        return s.oval({0, 2}, 7, 8.5)
            .area({{-1, -6}, {7, -10}, {7, 0}})
            .inked()
            .ring({3.1, -2.5}, 2.6, 2.6, 0.7)
            .oval({3.1, -2.5}, 1.1, 1.1)
            .area({{0, 0}, {1.2, 0}, {0, 3}})
            .mirror();
    case Paw:
        return s.oval({2.9, -6}, 2.4, 3.3)
            .oval({7.6, -1}, 2.2, 3)
            .mirror()
            .oval({0, 4.5}, 5.6, 4.8);
    case Scroll:
        return s.line({{7, -7}, {7, 7}}, 3.6)
            .mirror()
            .area({{-7, -6}, {7, -6}, {7, 6}, {-7, 6}})
            .inked()
            .line({{-3, -2.5}, {3, -2.5}}, 1)
            .line({{-3, 2}, {3, 2}}, 1);
    case Shears:
        return s.area({{-4, 3}, {6.5, -10}, {4, -2}, {-2, 4.5}})
            .ring({-4.6, 6.3}, 2.9, 2.9, 1.8)
            .mirror();
    case Sheep:
        return s.oval({-4, -1}, 5, 5)
            .oval({-1, -3}, 4.5, 4)
            .oval({2, -1}, 5, 5)
            .oval({7.5, -4}, 3, 2.6)
            .line({{-4, 3}, {-4, 8}})
            .line({{3, 3}, {3, 8}})
            .inked()
            .oval({7.8, -4}, 2.5, 2.1);
    case Shell: return scallop();
    case Star: return s.area(serrated(10, 1, 10, 4.2));
    case Sun: return s.area(serrated(24, 1, 10.5, 6.4)).inked().ring({}, 4.8, 4.8, 0.6);
    case Swords: return s.line({{-7, 9}, {7, -8}}, 2.4).line({{-7, 3}, {-1, 8}}, 1.6).mirror();
    case Tablet:
        return s.area({{-8, -8}, {8, -8}, {8, 8}, {-8, 8}})
            .inked()
            .line({{-4, 5}, {0, -5}, {4, 5}})
            .line({{-2.4, 2}, {2.4, 2}}, 1.4);
    case Trident:
        return s.curve({{0, 1}, {7, 1}, {6, -7}})
            .area({{4, -6}, {6, -10}, {8, -6}})
            .mirror()
            .line({{0, -8}, {0, 10}})
            .area({{-2, -7}, {0, -11}, {2, -7}});
    case Urchin: return s.area(serrated(32, 1, 10, 4.8));
    case Wheat: return wheatEars();
    case Wheel:
        return s.ring({}, 8.5, 8.5, 2.4)
            .line({{0, -8}, {0, 8}})
            .line({{-8, 0}, {8, 0}})
            .oval({}, 2.6, 2.6);
    case Wings:
        return s.area({{0, -3}, {3, -8}, {11, -9}, {8, -5}, {5, -2}})
            .curve({{0, 8}, {7, 3}, {0, 0}}, 1.4)
            .mirror()
            .line({{0, -8}, {0, 10}})
            .oval({0, -8.5}, 2, 2);
    case Wreath: return wreath();
    }
    return s;
}

/// A sketch as three paths, each filled in one go.
struct Layers {
    QPainterPath outline;
    QPainterPath shapes;
    QPainterPath details;
};

QPainterPath unionOf(const std::vector<QPainterPath>& paths)
{
    QPainterPath all;
    for (const QPainterPath& path : paths) {
        // A union turns curves into line segments, so the paths are enlarged first to hide that.
        all |= QTransform::fromScale(enlargement, enlargement).map(path);
    }
    return all;
}

Layers layersOf(Emblem which)
{
    const Sketch sketch = sketchOf(which);
    const QPainterPath shapes = unionOf(sketch.shapes);
    const QPainterPathStroker outliner(QPen(Qt::black, 1.5 * enlargement));
    return {outliner.createStroke(shapes) | shapes, shapes, unionOf(sketch.details)};
}

} // namespace

void emblem(Model& model, Vec place, double size, Emblem which, Colour colour)
{
    // The paths are cached, because outlining an emblem takes longer than the rest of a figure.
    thread_local std::map<Emblem, Layers> known;
    if (!known.contains(which)) {
        known.emplace(which, layersOf(which));
    }
    const Layers& layers = known.at(which);
    const double unit = size / (20 * enlargement);
    const Colour ink = pigment::darker(colour, 0.62);
    model.sign(place, unit, layers.outline, ink);
    model.sign(place, unit, layers.shapes, colour);
    model.sign(place, unit, layers.details, ink);
}

} // namespace roam::render::art
