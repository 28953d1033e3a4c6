#pragma once

#include "core/sim/drawing/plot.h"

#include <QWidget>

class QCPItemStraightLine;
class QCPTextElement;
class QCustomPlot;

namespace roam::plots {

/// Draws a Plot's series with QCustomPlot. The wheel zooms, a drag pans, a double click fits again,
/// and hovering reads out the nearest point.
class PlotCanvas : public QWidget {
    Q_OBJECT

public:
    using TimeRange = std::pair<double, double>;

    explicit PlotCanvas(QWidget* parent = nullptr);

    const Plot& plot() const { return m_plot; }
    void setPlot(Plot plot, double cursorTime);
    /// Times are in the unit of the x axis. Without a zoom, all the time is shown.
    void setTimeZoom(std::optional<TimeRange> zoom);
    void fit();

    /// Describes the point nearest to a pixel, if any, as in "Water carrier: Subdivision 4, Frames
    /// 0".
    QString readOut(QPointF pixel) const;
    QPointF pixelOf(Point point) const;
    QImage toImage(QSize size);

Q_SIGNALS:
    void timeClicked(double time);
    /// The user has zoomed or panned a plot over time, or has fitted it again.
    void timeZoomed(std::optional<roam::plots::PlotCanvas::TimeRange> zoom);

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    enum class Use { Screen, Export };

    void applyPalette();
    void draw(QSize size, Use use = Use::Screen);
    void fitRanges();
    void onPointerMoved();
    /// Lays out the legend, and returns its number of rows.
    int layOutLegend(QSize size);

    Plot m_plot;
    double m_cursorTime = 0;
    std::optional<TimeRange> m_timeZoom;
    bool m_userRange = false; ///< For a plot that is not over time.
    bool m_isFitting = false;
    QPoint m_pressed;
    QCustomPlot* m_canvas;
    QCPTextElement* m_title;
    QCPItemStraightLine* m_cursorLine;
};

} // namespace roam::plots
