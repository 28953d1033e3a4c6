#pragma once

#include "app/render/art/looks.h"
#include "app/render/recent_scales.h"
#include "app/render/time_budget.h"

#include <QCache>

namespace roam::render {

/// Paints buildings that are seen too close for one image, from cached squares of them.
class CloseUps {
public:
    struct Subject {
        art::Look look;
        const art::Stamp& stamp; ///< Its image stands in where there is no square yet.
        QPoint anchor;
    };

    void beginPainting(double scale, bool zooming);

    /// Paints what lies within `window`. True if all of that is sharp.
    bool paint(QPainter& painter, const Subject& subject, const QRect& window, TimeBudget& budget);

private:
    /// The same, from the squares of the first of `scales`, and where those lack, of the next.
    bool cover(QPainter& painter, const Subject& subject, const QRect& window,
               std::span<const double> scales, TimeBudget& budget);

    double m_scale = 1;
    RecentScales m_recentScales;
    QCache<quint64, QImage> m_squares{256}; ///< By a hash of look, scale and place.
    qsizetype m_squaresInView = 0;
};

} // namespace roam::render
