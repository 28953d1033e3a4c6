#include "app/render/art/model.h"

#include "app/render/art/pigments.h"
#include "app/render/thumbnails.h"

#include <QtMath>

#include <numeric>

namespace roam::render::art {
namespace {

constexpr Vec towardsSun{-0.28, 0.58, 0.77};
constexpr Point shadowPerHeight{0.42, -0.1};

/// Lights a colour, from full shade at `sun` 0 to full sun at 1. Shade is lit by the sky, so it is
/// bluer.
QColor lit(Colour colour, double sun)
{
    const auto channel = [&](int value, double inShade) {
        return qRound(value * std::lerp(inShade, 1.0, std::clamp(sun, 0.0, 1.0)));
    };
    return {channel(qRed(colour.argb), 0.77), channel(qGreen(colour.argb), 0.73),
            channel(qBlue(colour.argb), 0.77), qAlpha(colour.argb)};
}

QColor lit(Colour colour, Vec normal)
{
    return lit(colour, (normal.dot(towardsSun) + 0.28) / 1.04);
}

Vec middleOf(const Ring& ring)
{
    return std::accumulate(ring.begin(), ring.end(), Vec{}) *
           (1 / static_cast<double>(ring.size()));
}

QPainterPath pathOf(const QPolygonF& outline)
{
    QPainterPath path;
    path.addPolygon(outline);
    path.closeSubpath();
    return path;
}

QPainterPath disc(QPointF middle, double radius)
{
    QPainterPath path;
    path.addEllipse(middle, radius, radius);
    return path;
}

QPainterPath capsule(QPointF from, QPointF to, double radius)
{
    const double angleDeg = QLineF(from, to).angle();
    const QPointF half(radius, radius);
    QPainterPath path;
    path.arcMoveTo({to - half, to + half}, angleDeg - 90);
    path.arcTo({to - half, to + half}, angleDeg - 90, 180);
    path.arcTo({from - half, from + half}, angleDeg + 90, 180);
    path.closeSubpath();
    return path;
}

/// Returns the convex hull, by Andrew's monotone chain. Every hull winds the same way, so that
/// overlapping shadows merge.
QPolygonF hullOf(QPolygonF points)
{
    std::ranges::sort(points, {}, [](QPointF point) { return std::pair(point.x(), point.y()); });
    QPolygonF hull;
    for (int half = 0; half < 2; ++half) {
        const qsizetype start = hull.size();
        for (const QPointF point : std::as_const(points)) {
            while (hull.size() >= start + 2) {
                const QPointF last = hull.constLast() - hull.at(hull.size() - 2);
                const QPointF next = point - hull.constLast();
                if (last.x() * next.y() > last.y() * next.x()) {
                    break;
                }
                hull.removeLast();
            }
            hull.append(point);
        }
        hull.removeLast();
        std::ranges::reverse(points);
    }
    return hull;
}

Ring joined(Ring first, const Ring& second)
{
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

} // namespace

Vec Vec::around(double radius, double angleDeg) const
{
    const double angle = qDegreesToRadians(angleDeg);
    return {x + radius * std::cos(angle), y + radius * std::sin(angle), z};
}

Ring circle(Vec middle, double radius, int corners)
{
    Ring ring;
    ring.reserve(corners);
    for (int corner = 0; corner < corners; ++corner) {
        ring.push_back(middle.around(radius, 45 + 360.0 * corner / corners));
    }
    return ring;
}

Pose Pose::at(Vec origin, double scale, double turnDeg)
{
    return {origin, Vec{}.around(scale, turnDeg), Vec{}.around(scale, turnDeg + 90), {0, 0, scale}};
}

double Model::wave(double lag) const
{
    return std::sin(2 * std::numbers::pi * (cycle() - lag));
}

QPointF Model::flatten(Vec world) const
{
    return m_isometric ? QPointF(world.x - world.y, (world.x + world.y) / 2 - world.z)
                       : QPointF(world.x, world.y);
}

QPolygonF Model::project(const Ring& ring) const
{
    QPolygonF outline;
    outline.reserve(std::ssize(ring));
    for (const Vec corner : ring) {
        outline.append(project(corner));
    }
    return outline;
}

double Model::projectRadius(double radius) const
{
    return radius * std::sqrt(m_pose.zAxis.dot(m_pose.zAxis)) * (m_isometric ? 1.3 : 1);
}

Vec Model::normalOf(const Ring& outline) const
{
    Vec normal; // Newell's method, which allows repeated corners.
    Vec a = m_pose.vector(outline.back());
    for (const Vec corner : outline) {
        const Vec b = m_pose.vector(corner);
        normal = normal + Vec{a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
        a = b;
    }
    const double length = std::sqrt(normal.dot(normal));
    return length < 1e-9 ? Vec{} : normal * ((normal.dot(towardsViewer()) < 0 ? -1 : 1) / length);
}

std::vector<Drawing::Mark>& Model::newPart(Vec middle)
{
    // Of two parts at one depth, the later is in front.
    const double tieBreak = 1e-9 * static_cast<double>(m_parts.size());
    const double depth = towardsViewer().dot(m_pose.place(middle)) + tieBreak;
    return m_parts.emplace_back(Part{depth, m_moving}).marks;
}

void Model::floor(const Ring& outline, Colour colour)
{
    m_floor.push_back({pathOf(project(outline)), toQColor(colour)});
}

void Model::face(const Ring& outline, Colour colour)
{
    newPart(middleOf(outline))
        .push_back({pathOf(project(outline)), lit(colour, normalOf(outline))});
}

void Model::sheet(const Ring& outline, Colour colour)
{
    face(outline, colour);
    Drawing::Mark& mark = m_parts.back().marks.back();
    mark.edge = mark.brush.color().darker(108);
    shadow(outline);
}

void Model::cloth(const Ring& outline, Colour colour)
{
    const QColor shade = lit(colour, 0.55 + 0.55 * std::abs(normalOf(outline).dot(towardsSun)));
    newPart(middleOf(outline)).push_back({pathOf(project(outline)), shade, shade.darker(104)});
}

void Model::loft(const Ring& bottom, const Ring& top, Colour colour)
{
    if (skips()) {
        return;
    }
    const Ring all = joined(bottom, top);
    const Vec middle = middleOf(all);
    auto& marks = newPart(middle);
    const auto add = [&](const Ring& side) {
        const Vec normal = normalOf(side);
        const bool facesOut = normal.dot(m_pose.vector(middleOf(side) - middle)) > 0;
        if (facesOut && normal.dot(towardsViewer()) > 1e-6) {
            const QColor shade = lit(colour, normal);
            marks.push_back({pathOf(project(side)), shade, shade.darker(108)});
        }
    };
    add(bottom);
    for (std::size_t corner = 0; corner < bottom.size(); ++corner) {
        const std::size_t next = (corner + 1) % bottom.size();
        add({bottom[corner], bottom[next], top[next], top[corner]});
    }
    add(top);
    shadow(all);
}

Plot Model::box(const Plot& plot, double height, Colour colour)
{
    loft(plot.corners(), plot.up(height).corners(), colour);
    return plot.up(height);
}

void Model::lathe(Vec foot, const std::vector<Point>& profile, Colour colour)
{
    if (skips()) {
        return;
    }
    Ring points;
    for (const auto [radius, height] : profile) {
        points = joined(std::move(points), circle(foot.up(height), radius, radius < 0.3 ? 16 : 36));
    }
    const QPolygonF outline = hullOf(project(points));
    const QRectF bounds = outline.boundingRect();
    QLinearGradient light(bounds.topLeft(), bounds.topRight());
    light.setStops({{0, lit(colour, 0.75)}, {0.28, lit(colour, 1.0)}, {0.85, lit(colour, 0.0)}});
    newPart(middleOf(points)).push_back({pathOf(outline), light});
    shadow(points);
}

Vec Model::drum(Vec foot, double radius, double topRadius, double height, Colour colour)
{
    lathe(foot, {{radius, 0}, {topRadius, height}}, colour);
    if (topRadius > 0 && !skips()) {
        const Ring top = circle(foot.up(height), topRadius, topRadius < 0.3 ? 16 : 36);
        m_parts.back().marks.push_back({pathOf(project(top)), toQColor(colour)});
    }
    return foot.up(height);
}

void Model::ball(Vec middle, double radius, Colour colour)
{
    limb(middle, middle, radius, colour);
}

void Model::rod(Vec from, Vec to, double radius, Colour colour)
{
    const double width = projectRadius(radius);
    const QPointF start = project(from);
    const QPointF end = project(to);
    newPart((from + to) * 0.5)
        .push_back(
            {start == end ? disc(start, width) : capsule(start, end, width), toQColor(colour)});
}

void Model::limb(Vec from, Vec to, double radius, Colour colour)
{
    if (skips()) {
        return;
    }
    rod(from, to, radius, colour);
    auto& marks = m_parts.back().marks;
    marks.back().brush = lit(colour, 0.2);
    const double width = projectRadius(radius);
    const QPointF sunward = QPointF(-0.14, -0.14) * width;
    marks.push_back(
        {capsule(project(from) + sunward, project(to) + sunward, 0.8 * width), toQColor(colour)});
    shadow(joined(circle(from, radius, 10), circle(to, radius, 10)));
}

void Model::sign(Vec place, double size, const QPainterPath& shape, Colour colour)
{
    const QPointF at = project(place);
    const double scale = size * std::sqrt(m_pose.zAxis.dot(m_pose.zAxis));
    newPart(place).push_back(
        {QTransform(scale, 0, 0, scale, at.x(), at.y()).map(shape), toQColor(colour)});
}

void Model::shadow(const Ring& points)
{
    if (m_moving || m_onlyMoving || m_hasSpotShadow) {
        return;
    }
    constexpr double softness = 0.05;
    std::array<QPolygonF, 2> cast;
    for (const Vec own : points) {
        const Vec point = m_pose.place(own);
        const Point reach = shadowPerHeight * std::max(point.z, 0.0);
        cast[0].append(flatten({point.x + reach.x, point.y + reach.y}));
        cast[1].append(flatten({point.x + 0.92 * reach.x, point.y + 0.92 * reach.y}));
    }
    for (const QPointF corner : hullOf(std::exchange(cast[0], {}))) {
        for (const Tile step : edgeSteps) {
            cast[0].append(corner + flatten({softness * step.x, softness * step.y}));
        }
    }
    for (std::size_t layer = 0; layer < cast.size(); ++layer) {
        m_shadows[layer].addPolygon(hullOf(cast[layer]));
        m_shadows[layer].closeSubpath();
    }
}

void Model::spotShadow(double length, double width)
{
    posed({{}, {length, 0, 0}, {0, width, 0}}, [&] { shadow(circle({}, 0.5, 16)); });
    m_hasSpotShadow = true;
}

Artwork Model::finish()
{
    Artwork artwork{{.floor = std::move(m_floor)}};
    for (QPainterPath& path : m_shadows) {
        if (!path.isEmpty()) {
            path.setFillRule(Qt::WindingFill);
            artwork.still.shadows.push_back({path, QColor(38, 36, 66, 34)});
        }
    }
    for (Part& part : m_parts) {
        std::ranges::move(part.marks,
                          std::back_inserter((part.moving ? artwork.moving : artwork.still).body));
    }
    return artwork;
}

} // namespace roam::render::art
