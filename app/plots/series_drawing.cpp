#include "app/plots/series_drawing.h"

#include "app/common/translation.h"
#include "app/plots/plot_data.h"

#include <qcustomplot.h>

namespace roam::plots {
namespace {

QColor colourOf(const Series& series, double opacity = 1)
{
    QColor colour = QColor::fromRgba(series.colour.argb);
    colour.setAlphaF(static_cast<float>(colour.alphaF() * opacity));
    return colour;
}

/// Many filled polygons as one plottable; a QCPCurve for each would be far slower.
class Areas final : public QCPAbstractPlottable {
public:
    Areas(QCPAxis* x, QCPAxis* y, std::vector<Point> points)
        : QCPAbstractPlottable(x, y), m_points(std::move(points))
    {
        m_points.push_back(Series::gap);
    }

    double selectTest(const QPointF& /*position*/, bool /*onlySelectable*/,
                      QVariant* /*details*/) const override
    {
        return -1;
    }
    QCPRange getKeyRange(bool& found, QCP::SignDomain /*domain*/) const override
    {
        found = false;
        return {};
    }
    QCPRange getValueRange(bool& found, QCP::SignDomain domain,
                           const QCPRange& /*keys*/) const override
    {
        return getKeyRange(found, domain);
    }

protected:
    void draw(QCPPainter* painter) override
    {
        painter->setAntialiasing(false);
        painter->setPen(pen());
        painter->setBrush(brush());
        QPolygonF polygon;
        for (const Point point : m_points) {
            if (std::isnan(point.x)) {
                painter->drawPolygon(polygon);
                polygon.clear();
            } else {
                polygon << coordsToPixels(point.x, point.y);
            }
        }
    }
    void drawLegendIcon(QCPPainter* painter, const QRectF& area) const override
    {
        painter->setPen(pen());
        painter->setBrush(brush());
        painter->drawRect(area.adjusted(0, 0, -1, -1));
    }

private:
    std::vector<Point> m_points;
};

QCPAbstractPlottable* addSeries(QCustomPlot& canvas, const Series& series)
{
    if (series.kind == Series::Kind::Areas) {
        auto* areas = new Areas(canvas.xAxis, canvas.yAxis, series.points);
        areas->setBrush(series.dashed ? QBrush() : colourOf(series, 0.55));
        return areas;
    }
    QVector<double> xs;
    QVector<double> ys;
    for (const Point point : series.points) {
        xs << point.x;
        ys << point.y;
    }
    if (series.kind == Series::Kind::Bars) {
        auto* bars = new QCPBars(canvas.xAxis, canvas.yAxis);
        bars->setData(xs, ys);
        bars->setBrush(series.dashed ? QBrush() : colourOf(series, 0.8));
        return bars;
    }
    if (series.kind == Series::Kind::Steps) {
        QCPGraph* graph = canvas.addGraph();
        graph->setData(xs, ys, true);
        graph->setLineStyle(QCPGraph::lsStepLeft);
        return graph;
    }
    auto* curve = new QCPCurve(canvas.xAxis, canvas.yAxis);
    curve->setData(xs, ys);
    if (series.kind == Series::Kind::Points) {
        curve->setLineStyle(QCPCurve::lsNone);
        curve->setScatterStyle({series.dashed ? QCPScatterStyle::ssCircle : QCPScatterStyle::ssDisc,
                                series.points.size() > 50 ? 3.0 : 7.0});
    }
    return curve;
}

void standSideBySide(QCustomPlot& canvas, const QList<QCPBars*>& allBars)
{
    for (qsizetype i = 0; i < allBars.size(); ++i) {
        const double width = 0.8 / static_cast<double>(allBars.size());
        allBars[i]->setWidth(width);
        for (QCPBarsData& bar : *allBars[i]->data()) {
            bar.key += (static_cast<double>(i) + 0.5) * width - 0.4;
        }
    }
    canvas.xAxis->grid()->setVisible(allBars.isEmpty());
}

} // namespace

void drawSeries(QCustomPlot& canvas, const std::vector<Series>& all)
{
    // QCustomPlot draws a width of exactly 1 as one device pixel: quick, but faint at 200 %.
    const double thinPx = canvas.devicePixelRatioF() > 1 ? 1.1 : 1;
    constexpr double rimsPx = 3; // What shows on both sides of a line that lies on top.
    constexpr int maxRims = 3;

    canvas.clearPlottables();
    QList<QCPBars*> allBars;
    const std::vector<int> covers = linesOnTopOfEach(all);
    for (std::size_t i = 0; const Series& series : all) {
        QCPAbstractPlottable* drawn = addSeries(canvas, series);
        drawn->setName(translated(series.name));
        drawn->setPen(QPen(colourOf(series), thinPx + rimsPx * std::min(covers[i++], maxRims),
                           series.dashed ? Qt::DashLine : Qt::SolidLine));
        if (auto* bars = qobject_cast<QCPBars*>(drawn)) {
            allBars << bars;
        }
    }
    standSideBySide(canvas, allBars);
}

} // namespace roam::plots
