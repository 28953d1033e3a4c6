#pragma once

#include "app/render/art/sprite_key.h"

namespace roam::render::art {

/// A place in a model, in tiles. z is up.
struct Vec {
    double x = 0;
    double y = 0;
    double z = 0;

    constexpr Vec operator+(Vec other) const { return {x + other.x, y + other.y, z + other.z}; }
    constexpr Vec operator-(Vec other) const { return {x - other.x, y - other.y, z - other.z}; }
    constexpr Vec operator*(double factor) const { return {x * factor, y * factor, z * factor}; }
    constexpr double dot(Vec other) const { return x * other.x + y * other.y + z * other.z; }
    constexpr Vec up(double height) const { return {x, y, z + height}; }
    /// Returns the point `radius` away at the same height, at an angle measured from x towards y.
    Vec around(double radius, double angleDeg) const;
};

using Ring = std::vector<Vec>;

/// A level rectangle, at height z.
struct Plot {
    double x = 0;
    double y = 0;
    double width = 0;
    double depth = 0;
    double z = 0;

    static constexpr Plot around(Vec middle, double half)
    {
        return {middle.x - half, middle.y - half, 2 * half, 2 * half, middle.z};
    }
    constexpr Plot inset(double margin) const
    {
        return {x + margin, y + margin, width - 2 * margin, depth - 2 * margin, z};
    }
    constexpr Plot up(double height) const { return {x, y, width, depth, z + height}; }
    /// The point at fractions of its width and its depth.
    constexpr Vec at(double across, double along) const
    {
        return {x + across * width, y + along * depth, z};
    }
    constexpr Vec middle() const { return at(0.5, 0.5); }
    Ring corners() const { return {at(0, 0), at(1, 0), at(1, 1), at(0, 1)}; }
};

Ring circle(Vec middle, double radius, int corners = 28);

/// The origin and axes of a part, in the coordinates of its parent.
struct Pose {
    Vec origin;
    Vec xAxis{1, 0, 0};
    Vec yAxis{0, 1, 0};
    Vec zAxis{0, 0, 1};

    /// Returns a pose that is scaled, and rotated from x towards y.
    static Pose at(Vec origin, double scale = 1, double turnDeg = 0);
    /// Returns a pose that swaps x and y. This keeps the depth order, and the same sides in view.
    static constexpr Pose transposed(Vec origin = {}) { return {origin, {0, 1, 0}, {1, 0, 0}}; }

    constexpr Vec vector(Vec own) const { return xAxis * own.x + yAxis * own.y + zAxis * own.z; }
    constexpr Vec place(Vec own) const { return origin + vector(own); }
};

/// Turns simple solids into a lit Drawing with shadows, seen isometrically or from the top.
///
/// Solids cover those added before them, so add them from the back (small x and y) and from the
/// bottom. The sides that face +y (the front, in the sun) and +x (in the shade) are in view.
class Model {
public:
    /// With `onlyMoving`, solids that are not animated are skipped if they are slow to build.
    explicit Model(bool isometric, int phase = 0, bool onlyMoving = false)
        : m_isometric(isometric), m_phase(phase), m_onlyMoving(onlyMoving)
    {
    }

    /// Returns the position in the animation loop, from 0 up to 1.
    double cycle() const { return 1.0 * m_phase / animationFramesPerCycle; }
    /// Returns a sine wave with one period per animation loop, delayed by `lag` loops.
    double wave(double lag = 0) const;
    /// Positive for a direction towards the viewer, negative for one away.
    double nearness(Vec direction) const { return towardsViewer().dot(m_pose.vector(direction)); }

    /// Calls `add`, and places the solids that it adds according to `pose`.
    void posed(const Pose& pose, const auto& add)
    {
        const Pose outer = m_pose;
        m_pose = {outer.place(pose.origin), outer.vector(pose.xAxis), outer.vector(pose.yAxis),
                  outer.vector(pose.zAxis)};
        add();
        m_pose = outer;
    }
    /// Calls `add`, and sorts its solids by the depth of their centres. Use this for things that
    /// can face any direction.
    void sorted(const auto& add)
    {
        const std::size_t first = m_parts.size();
        add();
        std::sort(m_parts.begin() + static_cast<std::ptrdiff_t>(first), m_parts.end(),
                  [](const Part& a, const Part& b) { return a.depth < b.depth; });
    }
    /// Calls `add`, and marks its solids as animated. They are painted on top and cast no shadow.
    void moving(const auto& add)
    {
        m_moving = true;
        add();
        m_moving = false;
    }

    /// Adds a flat polygon on the ground, under all shadows.
    void floor(const Ring& outline, Colour colour);
    /// face() adds a flat, lit polygon. sheet() also gives it an outline and a shadow.
    void face(const Ring& outline, Colour colour);
    void sheet(const Ring& outline, Colour colour);
    /// A sheet that the sun shines through, so that it is bright on both sides.
    void cloth(const Ring& outline, Colour colour);
    /// Adds the convex solid between two rings that have the same number of corners.
    void loft(const Ring& bottom, const Ring& top, Colour colour);
    /// Adds a box, and returns its top surface.
    Plot box(const Plot& plot, double height, Colour colour);
    /// A cylinder or a cone. Returns the middle of its top.
    Vec drum(Vec foot, double radius, double topRadius, double height, Colour colour);
    /// Adds a smooth convex solid of revolution, from a profile of (radius, height) points.
    void lathe(Vec foot, const std::vector<Point>& profile, Colour colour);
    void ball(Vec middle, double radius, Colour colour);
    /// rod() adds a thick line with round ends. limb() also lights it and gives it a shadow.
    void rod(Vec from, Vec to, double radius, Colour colour);
    void limb(Vec from, Vec to, double radius, Colour colour);
    /// Adds a flat shape that always faces the viewer, scaled by `size`, with its origin at
    /// `place`.
    void sign(Vec place, double size, const QPainterPath& shape, Colour colour);

    /// Adds the shadow of the convex hull of these points.
    void shadow(const Ring& points);
    /// Adds an oval shadow at the origin and turns off later shadows, to keep a figure's image
    /// small.
    void spotShadow(double length, double width);

    Artwork finish();

private:
    struct Part {
        double depth;
        bool moving;
        std::vector<Drawing::Mark> marks;
    };

    bool skips() const { return m_onlyMoving && !m_moving; }
    Vec towardsViewer() const { return m_isometric ? Vec{1, 1, 1} : Vec{0, 0, 1}; }
    QPointF flatten(Vec world) const;
    QPointF project(Vec own) const { return flatten(m_pose.place(own)); }
    QPolygonF project(const Ring& ring) const;
    double projectRadius(double radius) const;
    /// Returns the unit normal of the visible side, in world coordinates.
    Vec normalOf(const Ring& outline) const;
    std::vector<Drawing::Mark>& newPart(Vec middle);

    bool m_isometric;
    int m_phase;
    bool m_onlyMoving;
    bool m_moving = false;
    bool m_hasSpotShadow = false;
    Pose m_pose;
    std::vector<Drawing::Mark> m_floor;
    std::array<QPainterPath, 2> m_shadows; ///< The soft edge, and the core.
    std::vector<Part> m_parts;
};

} // namespace roam::render::art
