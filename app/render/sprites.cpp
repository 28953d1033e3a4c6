#include "app/render/sprites.h"

#include <QPainter>

#include <bit>
#include <numeric>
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
    case Figure::Building: return grid.scale < 3 * grid.ratio || sprite.relief == Relief::Footprint;
    case Figure::Walker:
    case Figure::Animal: return grid.scale < 5 * grid.ratio;
    default: return false;
    }
}

art::SpriteKey spriteKeyOf(const Sprite& sprite, const PixelGrid& grid)
{
    return isDistant(sprite, grid) ? art::SpriteKey::ofDistant(sprite, grid.isometric)
                                   : art::SpriteKey::of(sprite, grid.isometric);
}

/// Returns the scale to draw a sprite at. Each kind has a minimum, so that it stays visible.
double scaleOf(const Sprite& sprite, const PixelGrid& grid)
{
    switch (sprite.figure) {
    case Figure::Building: return std::max(grid.scale, 0.5 * grid.ratio);
    case Figure::Player: return std::max(grid.scale, 12 * grid.ratio);
    default: return std::max(grid.scale, 5 * grid.ratio);
    }
}

bool isNearlyItsSize(const art::CachedDrawing& cached, double scale)
{
    return std::abs(cached.scale() / scale - 1) < 0.15;
}

/// A rectangle round its anchor that is sure to hold a sprite's art, in units of its scale.
QRectF reachOf(const Sprite& sprite)
{
    if (sprite.figure == Figure::Tile) {
        constexpr double largest = TileArt::largestSpriteTiles;
        return {QPointF(-largest / 2, -largest), QPointF(largest / 2, 1)};
    }
    const double half = isBuilding(sprite)              ? (sprite.width + sprite.height) / 2.0
                        : sprite.figure == Figure::Boat ? 3
                                                        : 0.5;
    return {QPointF(-half - 1.5, -half - 4), QPointF(half + 2.5, half + 1.5)};
}

/// A stable radix sort, which takes a tenth of the time of std::sort for a city.
template <class Slice>
void sortByDepth(std::vector<Slice>& slices)
{
    std::vector<Slice> sorted(slices.size());
    for (const unsigned shift : {0U, 8U, 16U, 24U}) {
        const auto digitOf = [&](const Slice& slice) {
            // A float's bits are in its order once the sign is flipped, and the rest if negative.
            const auto bits = std::bit_cast<std::uint32_t>(slice.depth + 0.0F);
            return (bits ^ (slice.depth < 0 ? ~0U : 1U << 31U)) >> shift & 0xffU;
        };
        std::array<std::uint32_t, 256> starts{};
        for (const Slice& slice : slices) {
            ++starts[digitOf(slice)];
        }
        std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), 0U);
        for (const Slice& slice : slices) {
            sorted[starts[digitOf(slice)]++] = slice;
        }
        slices.swap(sorted);
    }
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
        if (art::isUnderlay(sprite)) {
            slice.depth = -std::numeric_limits<float>::infinity();
        } else if (isFlat) {
            slice.depth = std::numeric_limits<float>::lowest();
        }
        if (isBuilding(sprite) && !isFlat && sprite.width != sprite.height) {
            addColumns(sprite, slice, scale);
        } else {
            m_slices.push_back(slice);
        }
    }
    sortByDepth(m_slices);
}

SpritePainter::Entry& SpritePainter::entryFor(const art::SpriteKey& key)
{
    if (Entry* found = m_entries.object(key)) {
        return *found;
    }
    art::Artwork artwork = art::artworkFor(key);
    const bool animated = !artwork.moving.isEmpty();
    art::CachedDrawing cached(std::move(key.moving ? artwork.moving : artwork.still));
    // QCache deletes at once what costs more than its limit.
    const qsizetype cost = std::min(cached.bytes(), m_entries.maxCost());
    m_entries.insert(key, new Entry{std::move(cached), animated}, cost);
    return *m_entries.object(key);
}

void SpritePainter::refresh(const art::SpriteKey& key, art::CachedDrawing& cached, double scale,
                            TimeBudget& budget)
{
    // During a zoom, an image at the exact scale would be used for only one video frame.
    const double stretch = scale / cached.scale();
    const bool isCloseEnough = key.kind() == Figure::Building ? stretch > 0.5 && stretch < 1.5
                                                              : isNearlyItsSize(cached, scale);
    if (cached.hasImage() && (budget.isSpent() || (m_zooming && isCloseEnough))) {
        m_isDraft = true;
        return;
    }
    budget.spendOn([&] { cached.prepare(scale); });
    m_entries.insert(key, m_entries.take(key), std::min(cached.bytes(), m_entries.maxCost()));
}

bool SpritePainter::paintSprite(Blitter& blitter, art::SpriteKey key, QPoint anchor, double scale,
                                const QRect& window)
{
    const bool building = key.kind() == Figure::Building;
    TimeBudget& budget = building ? m_buildingBudget : m_figureBudget;
    Entry* entry = m_entries.object(key);
    if (entry == nullptr && budget.isSpent() && key.phase != 0) {
        // When many sprites appear at once, the first animation frame is shown for all frames.
        m_isDraft = true;
        key.phase = 0;
        entry = m_entries.object(key);
    }
    if (entry == nullptr) {
        budget.spendOn([&] { entry = &entryFor(key); });
    }
    art::CachedDrawing& cached = entry->cached;
    const bool isCloseUp = building && !key.moving && scale > cached.largestScale();
    if (const double wanted = isCloseUp ? cached.largestScale() : scale; cached.scale() != wanted) {
        if (!cached.areaAt(scale).translated(anchor).intersects(window)) {
            return entry->animated;
        }
        refresh(key, cached, wanted, budget);
    }
    if (isCloseUp) {
        m_isDraft |= !m_closeUps.paint(blitter.painter(), {key, cached, anchor}, window, budget);
        return entry->animated;
    }
    if (cached.scale() != scale && building) {
        cached.approximate(scale);
    } else if (cached.scale() != scale && isNearlyItsSize(cached, scale)) {
        scale = cached.scale(); // A figure need not fit a footprint, so it is not stretched.
    }
    cached.paint(blitter, anchor, scale, window);
    return entry->animated;
}

bool SpritePainter::paint(QPainter& painter, const PixelGrid& grid, std::span<const Sprite> sprites,
                          double seconds, bool fullQuality)
{
    constexpr double animationFramesPerSecond = 12;
    const auto phase = static_cast<std::uint8_t>(
        std::fmod(std::abs(seconds) * animationFramesPerSecond, art::animationFramesPerCycle));
    m_zooming = std::exchange(m_lastScale, grid.scale) != grid.scale && !fullQuality;
    m_figureBudget = m_buildingBudget = {fullQuality ? std::chrono::nanoseconds::max()
                                         : m_zooming ? 2ms
                                                     : 3ms};
    m_closeUps.beginPainting(grid.scale, m_zooming);
    m_isDraft = false;
    arrange(grid, sprites);

    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
    Blitter blitter(painter);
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
        if (sprite.figure == Figure::Tile) {
            m_tiles.paint(painter, sprite,
                          m_tiles.areaOf(sprite, scale, grid.isometric).translated(slice.anchor));
            continue;
        }
        art::SpriteKey key = spriteKeyOf(sprite, grid);
        if (paintSprite(blitter, key, slice.anchor, scale, window)) {
            key.moving = true;
            key.phase = phase;
            paintSprite(blitter, key, slice.anchor, scale, window);
            animated = true;
        }
    }
    painter.setOpacity(fullOpacity);
    return animated || m_isDraft;
}

EntityId SpritePainter::pick(const PixelGrid& grid, std::span<const Sprite> sprites, QPointF window)
{
    arrange(grid, sprites);
    const auto frontmost = [&](bool building, double tolerancePx) -> EntityId {
        for (const Slice& slice : std::views::reverse(m_slices)) {
            const Sprite& sprite = sprites[slice.sprite];
            const double scale = scaleOf(sprite, grid);
            const QPointF point = (window - slice.anchor) / scale;
            if (!sprite.entity || isBuilding(sprite) != building || window.x() < slice.left ||
                window.x() >= slice.right || !reachOf(sprite).contains(point)) {
                continue;
            }
            if (sprite.figure == Figure::Tile
                    ? (QRectF(m_tiles.areaOf(sprite, scale, grid.isometric)) +
                       (QMarginsF() + tolerancePx))
                          .contains(window - slice.anchor)
                    : entryFor(spriteKeyOf(sprite, grid))
                          .cached.drawing()
                          .touches(point, tolerancePx / scale)) {
                return sprite.entity;
            }
        }
        return {};
    };
    for (const double tolerancePx : {0.5, 3.0}) {
        if (const EntityId figure = frontmost(false, tolerancePx)) {
            return figure;
        }
    }
    return frontmost(true, 0.5);
}

} // namespace roam::render
