#pragma once

#include "app/render/projection.h"

#include <QVariantAnimation>
#include <QtQml/qqmlregistration.h>

namespace roam::editor {

/// Returns the box round the content of all the modules.
std::optional<Box> contentOf(const Scene& scene);

/// What part of the map is in view.
class Camera : public QObject {
    Q_OBJECT
    QML_ANONYMOUS

public:
    Camera();

    const render::Projection& projection() const { return m_projection; }
    bool isMoving() const { return m_zoom.state() == QAbstractAnimation::Running; }

    /// Sets the kind and size of the map, which limit the view.
    void setMap(const Scene& scene);
    void setViewSize(QSizeF size);
    void setTopDown(bool topDown);

    /// Shows the whole race on a chart, and otherwise the whole map.
    void fit(const Scene& scene);
    /// Shows the first view of a document: its race or its town, close enough to make out
    /// figures, or all of a generated map. Until the user moves it, this view is kept when the
    /// window changes size.
    void open(const Scene& scene);
    /// The same, but a small content may be shown larger than usual.
    void openClose(const Scene& scene);
    void resetZoom();

    void panBy(QPointF pixels);
    void centreOn(Point point);
    /// Centres on `point` only if it is out of view.
    void reveal(Point point);
    /// Zooms smoothly by notches of a mouse wheel, keeping `anchor` still on the screen.
    void zoomBy(double notches, QPointF anchor);
    void zoomBy(double notches);

Q_SIGNALS:
    void changed();
    /// The user has panned or fitted the map, or a place that was out of view has been revealed.
    void movedByUser();

private:
    struct Opening {
        Box area;
        double closestZoom = std::numeric_limits<double>::infinity();
        double widestUnits =
            std::numeric_limits<double>::infinity(); ///< The most map units across the view.
    };

    double zoomToShow(const Box& area) const;
    double clampedZoom(double pixelsPerUnit) const;
    void showOpeningView();
    void moveTo(Point centre, double pixelsPerUnit);

    render::Projection m_projection;
    Box m_bounds;
    std::optional<Opening> m_opening;
    QVariantAnimation m_zoom;
    QPointF m_zoomAnchor;
};

} // namespace roam::editor
