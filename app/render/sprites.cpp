#include "app/render/sprites.h"

#include <QPainter>

#include <ranges>

namespace roam::render {
namespace {

using namespace std::chrono_literals;

bool isBuilding(const Sprite& sprite)
{
    return sprite.figure == Figure::Building;
}

bool isDistant(const Sprite& sprite, const PixelGrid& grid)
{
    switch (sprite.figure) {
    case Figure::Building: return grid.scale < 3 * grid.ratio;
    case Figure::Walker:
    case Figure::Animal: return grid.scale < 5 * grid.ratio;
    default: return false;
    }
}

art::Look lookOf(const Sprite& sprite, const PixelGrid& grid)
{
    return isDistant(sprite, grid) ? art::Look::fromAfar(sprite, grid.isometric)
                                   : art::Look::of(sprite, grid.isometric);
}

/// Each kind of sprite stops shrinking before it would be lost from sight.
double scaleOf(const Sprite& sprite, const PixelGrid& grid)
{
    switch (sprite.figure) {
    case Figure::Building: return std::max(grid.scale, 0.5 * grid.ratio);
    case Figure::Player: return std::max(grid.scale, 12 * grid.ratio);
    default: return std::max(grid.scale, 5 * grid.ratio);
    }
}

bool isNearlyItsSize(const art::Stamp& stamp, double scale)
{
    return std::abs(stamp.scale() / scale - 1) < 0.15;
}

/// A rectangle round its anchor that is sure to hold a sprite's art, in units of its scale.
QRectF reachOf(const Sprite& sprite)
{
    const double half = isBuilding(sprite)              ? (sprite.width + sprite.height) / 2.0
                        : sprite.figure == Figure::Boat ? 3
                                                        : 0.5;
    return {QPointF(-half - 1.5, -half - 4), QPointF(half + 2.5, half + 1.5)};
}

} // namespace

/// Square footprints that do not overlap are in the right order when sorted by their middles.
/// Oblong ones are not, so they are cut into columns one tile wide, each as deep as its back edge.
/// That also puts walkers in front of the agora or the gatehouse that they are crossing.
void SpritePainter::addColumns(const Sprite& sprite, const Slice& whole, double scale)
{
    const int columns = sprite.width + sprite.height;
    const auto edge = [&](int column) {
        return std::clamp(whole.anchor.x() + qRound((column - columns / 2.0) * scale), whole.left,
                          whole.right);
    };
    for (int column = 0; column < columns; ++column) {
        Slice slice = whole;
        slice.left = column == 0 ? whole.left : edge(column);
        slice.right = column == columns - 1 ? whole.right : edge(column + 1);
        const double fromNorthCorner = std::abs(column + 0.5 - sprite.height) + 0.25;
        slice.depth += static_cast<float>(fromNorthCorner - columns / 2.0);
        if (slice.left < slice.right) {
            m_slices.push_back(slice);
        }
    }
}

void SpritePainter::arrange(const PixelGrid& grid, std::span<const Sprite> sprites)
{
    m_slices.clear();
    const int width = grid.size.width();
    // Depths are measured from the view, where a float is exact enough.
    const Tile near = Tile::containing(grid.toMap({}));
    for (std::uint32_t index = 0; index < sprites.size(); ++index) {
        const Sprite& sprite = sprites[index];
        const QPoint anchor = grid.toPixel(sprite.at);
        const double scale = scaleOf(sprite, grid);
        const QRectF reach = reachOf(sprite);
        if (anchor.x() + reach.right() * scale < 0 || anchor.x() + reach.left() * scale > width ||
            anchor.y() + reach.bottom() * scale < 0 ||
            anchor.y() + reach.top() * scale > grid.size.height()) {
            continue;
        }
        const Point at = sprite.at - near.centre();
        Slice slice{static_cast<float>(at.x + at.y), index, anchor, 0, width};
        const bool isFlat = isBuilding(sprite) && (!grid.isometric || isDistant(sprite, grid));
        if (isFlat) {
            slice.depth = std::numeric_limits<float>::lowest();
        }
        if (isBuilding(sprite) && !isFlat && sprite.width != sprite.height) {
            addColumns(sprite, slice, scale);
        } else {
            m_slices.push_back(slice);
        }
    }
    std::ranges::sort(m_slices, [](const Slice& a, const Slice& b) {
        return a.depth != b.depth ? a.depth < b.depth : a.sprite < b.sprite;
    });
}

SpritePainter::Entry& SpritePainter::entryFor(const art::Look& look)
{
    if (Entry* cached = m_entries.object(look)) {
        return *cached;
    }
    art::Artwork artwork = art::artworkFor(look);
    const bool animated = !artwork.moving.isEmpty();
    art::Stamp stamp(std::move(look.moving ? artwork.moving : artwork.still));
    // QCache deletes at once what costs more than its limit.
    const qsizetype cost = std::min(stamp.bytes(), m_entries.maxCost());
    m_entries.insert(look, new Entry{std::move(stamp), animated}, cost);
    return *m_entries.object(look);
}

void SpritePainter::refresh(const art::Look& look, art::Stamp& stamp, double scale,
                            TimeBudget& budget)
{
    // In the middle of a zoom, an exact image would serve for one picture only.
    const double stretch = scale / stamp.scale();
    const bool isFair = look.kind() == Figure::Building ? stretch > 0.5 && stretch < 1.5
                                                        : isNearlyItsSize(stamp, scale);
    if (stamp.hasImage() && (budget.isSpent() || (m_zooming && isFair))) {
        m_provisional = true;
        return;
    }
    budget.spendOn([&] { stamp.prepare(scale); });
    m_entries.insert(look, m_entries.take(look), std::min(stamp.bytes(), m_entries.maxCost()));
}

bool SpritePainter::paintLook(QPainter& painter, art::Look look, QPoint anchor, double scale,
                              const QRect& window)
{
    const bool building = look.kind() == Figure::Building;
    TimeBudget& budget = building ? m_forBuildings : m_forFigures;
    Entry* entry = m_entries.object(look);
    if (entry == nullptr && budget.isSpent() && look.phase != 0) {
        // When a crowd comes into view at once, its first picture stands in for the others.
        m_provisional = true;
        look.phase = 0;
        entry = m_entries.object(look);
    }
    if (entry == nullptr) {
        budget.spendOn([&] { entry = &entryFor(look); });
    }
    art::Stamp& stamp = entry->stamp;
    const bool isCloseUp = building && !look.moving && scale > stamp.largestScale();
    if (const double wanted = isCloseUp ? stamp.largestScale() : scale; stamp.scale() != wanted) {
        if (!stamp.areaAt(scale).translated(anchor).intersects(window)) {
            return entry->animated;
        }
        refresh(look, stamp, wanted, budget);
    }
    if (isCloseUp) {
        m_provisional |= !m_closeUps.paint(painter, {look, stamp, anchor}, window, budget);
        return entry->animated;
    }
    if (stamp.scale() != scale && building) {
        stamp.approximate(scale);
    } else if (stamp.scale() != scale && isNearlyItsSize(stamp, scale)) {
        scale = stamp.scale(); // A figure has no footprint to fill.
    }
    stamp.paint(painter, anchor, scale, window);
    return entry->animated;
}

bool SpritePainter::paint(QPainter& painter, const PixelGrid& grid, std::span<const Sprite> sprites,
                          double seconds, bool unhurried)
{
    constexpr double animationFramesPerSecond = 12;
    const auto phase = static_cast<std::uint8_t>(
        std::fmod(std::abs(seconds) * animationFramesPerSecond, art::animationFramesPerCycle));
    m_zooming = std::exchange(m_lastScale, grid.scale) != grid.scale && !unhurried;
    m_forFigures = m_forBuildings = {unhurried   ? std::chrono::nanoseconds::max()
                                     : m_zooming ? 2ms
                                                 : 3ms};
    m_closeUps.beginPainting(grid.scale, m_zooming);
    m_provisional = false;
    arrange(grid, sprites);

    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
    const double fullOpacity = painter.opacity();
    double opacity = 1;
    bool animated = false;
    for (const Slice& slice : m_slices) {
        const Sprite& sprite = sprites[slice.sprite];
        if (std::exchange(opacity, sprite.opacity) != sprite.opacity) {
            painter.setOpacity(fullOpacity * opacity);
        }
        const QRect window(slice.left, 0, slice.right - slice.left, grid.size.height());
        const double scale = scaleOf(sprite, grid);
        art::Look look = lookOf(sprite, grid);
        if (paintLook(painter, look, slice.anchor, scale, window)) {
            look.moving = true;
            look.phase = phase;
            paintLook(painter, look, slice.anchor, scale, window);
            animated = true;
        }
    }
    painter.setOpacity(fullOpacity);
    return animated || m_provisional;
}

EntityId SpritePainter::pick(const PixelGrid& grid, std::span<const Sprite> sprites, QPointF window)
{
    arrange(grid, sprites);
    const auto frontmost = [&](bool building, double gracePx) -> EntityId {
        for (const Slice& slice : std::views::reverse(m_slices)) {
            const Sprite& sprite = sprites[slice.sprite];
            const double scale = scaleOf(sprite, grid);
            const QPointF point = (window - slice.anchor) / scale;
            if (sprite.entity && isBuilding(sprite) == building && window.x() >= slice.left &&
                window.x() < slice.right && reachOf(sprite).contains(point) &&
                entryFor(lookOf(sprite, grid)).stamp.drawing().touches(point, gracePx / scale)) {
                return sprite.entity;
            }
        }
        return {};
    };
    for (const double gracePx : {0.5, 3.0}) {
        if (const EntityId figure = frontmost(false, gracePx)) {
            return figure;
        }
    }
    return frontmost(true, 0.5);
}

} // namespace roam::render
