#pragma once

#include "app/render/art/sprite_key.h"
#include "app/render/recent_scales.h"
#include "app/render/time_budget.h"

#include <QCache>

namespace roam::render {

/// Paints buildings that are zoomed in too far to cache as one image, by caching them in squares.
class CloseUps {
public:
    struct Subject {
        art::SpriteKey spriteKey;
        const art::CachedDrawing&
            cached; ///< Its image is shown where a square is not yet rendered.
        QPoint anchor;
    };

    void beginPainting(double scale, bool zooming);

    /// Paints the part within `window`. Returns true if all of it is at full quality.
    bool paint(QPainter& painter, const Subject& subject, const QRect& window, TimeBudget& budget);

private:
    /// Paints from the squares cached at the first of `scales`, and fills gaps from the later
    /// scales.
    bool cover(QPainter& painter, const Subject& subject, const QRect& window,
               std::span<const double> scales, TimeBudget& budget);

    double m_scale = 1;
    RecentScales m_recentScales;
    QCache<quint64, QImage> m_squares{256}; ///< Keyed by a hash of sprite, scale and position.
    qsizetype m_squaresInView = 0;
};

} // namespace roam::render
