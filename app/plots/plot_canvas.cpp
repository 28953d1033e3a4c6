#include "app/plots/plot_canvas.h"

#include "app/common/translation.h"
#include "app/plots/plot_data.h"
#include "core/base/text.h"

#include <QToolTip>
#include <qcustomplot.h>

namespace roam::plots {
namespace {

constexpr int mostLegendRows = 2;
constexpr double readOutReachPx = 24;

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

/// Labels only whole numbers.
class WholeTicker final : public QCPAxisTicker {
protected:
    double getTickStep(const QCPRange& range) override
    {
        return std::max(1.0, std::floor(QCPAxisTicker::getTickStep(range)));
    }
};

void describeAxis(QCPAxis& drawn, const Axis& axis, int tickCount, int widestNamePx)
{
    QSharedPointer<QCPAxisTicker> ticker;
    if (!axis.categories.empty()) {
        const auto names = QSharedPointer<QCPAxisTickerText>::create();
        const QFontMetrics metrics(drawn.tickLabelFont());
        for (std::size_t i = 0; i < axis.categories.size(); ++i) {
            names->addTick(
                static_cast<double>(i),
                metrics.elidedText(translated(axis.categories[i]), Qt::ElideRight, widestNamePx));
        }
        ticker = names;
    } else if (axis.wholeNumbers) {
        ticker = QSharedPointer<WholeTicker>::create();
    } else {
        ticker = QSharedPointer<QCPAxisTicker>::create();
    }
    ticker->setTickCount(std::max(2, tickCount));
    drawn.setTicker(ticker);
    drawn.setLabel(translated(axis.label));
    drawn.setRangeReversed(axis.reversed);
}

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

QCPRange fittedRange(const Axis& axis, double least, double most)
{
    if (axis.range) {
        return {axis.range->first, axis.range->second};
    }
    const double margin = most > least ? (most - least) * 0.05 : 1;
    return {least == 0 ? 0 : least - margin, most + margin};
}

} // namespace

PlotCanvas::PlotCanvas(QWidget* parent)
    : QWidget(parent),
      m_canvas(new QCustomPlot(this)),
      m_title(new QCPTextElement(m_canvas)),
      m_cursorLine(new QCPItemStraightLine(m_canvas))
{
    setMinimumSize(150, 120);
    m_canvas->setLocale(QLocale::c());
    m_canvas->setFocusPolicy(Qt::NoFocus);
    m_canvas->setInteractions(QCP::iRangeDrag | QCP::iRangeZoom);
    m_canvas->setAutoAddPlottableToLegend(false);
    m_canvas->axisRect()->setMinimumMargins({4, 8, 10, 4});
    m_title->setTextFlags(Qt::AlignLeft | Qt::AlignVCenter);
    m_title->setMargins({8, 4, 0, 2});
    m_title->setMinimumSize(1, 0);
    m_cursorLine->setLayer("axes");

    QCPLayoutGrid& layout = *m_canvas->plotLayout();
    layout.setRowSpacing(0);
    layout.insertRow(0);
    layout.addElement(0, 0, m_title);
    layout.addElement(2, 0, m_canvas->legend);
    layout.setRowStretchFactor(2, 0.001);
    QCPLegend& legend = *m_canvas->legend;
    legend.setBrush(Qt::NoBrush);
    legend.setBorderPen(Qt::NoPen);
    legend.setIconSize(12, 8);
    legend.setIconTextPadding(4);
    legend.setRowSpacing(0);
    legend.setColumnSpacing(6);
    legend.setMargins({8, 0, 4, 3});
    legend.setFillOrder(QCPLegend::foColumnsFirst);
    // An empty legend would otherwise shrink the column that it shares with the axes.
    legend.setMaximumSize(QWIDGETSIZE_MAX / 2, QWIDGETSIZE_MAX);
    legend.setVisible(true);

    connect(m_canvas, &QCustomPlot::mouseWheel, this, [this] { m_userRange = true; });
    connect(m_canvas, &QCustomPlot::mousePress, this,
            [this](const QMouseEvent* event) { m_pressed = event->pos(); });
    connect(m_canvas, &QCustomPlot::mouseMove, this, [this](const QMouseEvent* event) {
        if (event->buttons().testFlag(Qt::LeftButton)) {
            m_userRange = true;
        } else {
            const QString text = readOut(event->position()).toHtmlEscaped();
            QToolTip::showText(event->globalPosition().toPoint(),
                               text.isEmpty() ? text : "<nobr>" + text + "</nobr>", m_canvas);
        }
    });
    connect(m_canvas, &QCustomPlot::mouseRelease, this, [this](const QMouseEvent* event) {
        if (m_plot.overTime && event->button() == Qt::LeftButton &&
            (event->pos() - m_pressed).manhattanLength() < QApplication::startDragDistance()) {
            Q_EMIT timeClicked(m_canvas->xAxis->pixelToCoord(event->position().x()));
        }
    });
    connect(m_canvas, &QCustomPlot::mouseDoubleClick, this, &PlotCanvas::fit);
    // A map's scale depends on the size of the axes, which is known only once they are laid out.
    connect(m_canvas, &QCustomPlot::afterLayout, this, &PlotCanvas::fitAxes);
    applyPalette();
}

void PlotCanvas::setPlot(Plot plot, double cursorSeconds)
{
    m_plot = std::move(plot);
    m_cursorSeconds = cursorSeconds;
    draw();
}

void PlotCanvas::fit()
{
    m_userRange = false;
    draw();
}

QString PlotCanvas::readOut(QPointF pixel) const
{
    const auto reading = [](const Axis& axis, double position) {
        const auto index = static_cast<std::size_t>(std::max(0.0, position));
        return translated(axis.label) + " " +
               translated(index < axis.categories.size() ? axis.categories[index]
                                                         : decimal(position, 4));
    };
    QString text;
    double nearest = readOutReachPx;
    for (const Series& series : m_plot.series) {
        for (const Point point : series.points) {
            const QPointF offset = pixelOf(point) - pixel;
            // A bar or a step is read anywhere above or below its x.
            const bool byColumn = series.kind == Series::Kind::Bars || m_plot.overTime;
            const double distance = std::hypot(offset.x(), offset.y() * (byColumn ? 0.05 : 1));
            if (distance < nearest) {
                nearest = distance;
                text = (series.name.empty() ? QString() : tr("%1: ").arg(translated(series.name))) +
                       reading(m_plot.x, point.x) + ", " + reading(m_plot.y, point.y);
            }
        }
    }
    return text;
}

QPointF PlotCanvas::pixelOf(Point point) const
{
    return {m_canvas->xAxis->coordToPixel(point.x), m_canvas->yAxis->coordToPixel(point.y)};
}

QImage PlotCanvas::picture(QSize size)
{
    constexpr double sharpness = 2;
    return m_canvas->toPixmap(size.width(), size.height(), sharpness).toImage();
}

void PlotCanvas::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange) {
        applyPalette();
        draw();
    }
}

void PlotCanvas::resizeEvent(QResizeEvent* /*event*/)
{
    m_canvas->setGeometry(rect());
    draw();
}

void PlotCanvas::applyPalette()
{
    const QColor ink = palette().color(QPalette::Text);
    const QColor dim = palette().color(QPalette::PlaceholderText);
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.85);

    m_canvas->setBackground(palette().base());
    m_title->setFont(small);
    m_title->setTextColor(ink);
    m_cursorLine->setPen(ink);
    m_canvas->legend->setFont(small);
    m_canvas->legend->setTextColor(ink);
    for (QCPAxis* axis : {m_canvas->xAxis, m_canvas->yAxis}) {
        axis->setBasePen(dim);
        axis->setTickPen(dim);
        axis->setSubTicks(false);
        axis->setTickLabelColor(dim);
        axis->setTickLabelFont(small);
        axis->setTickLabelPadding(2);
        axis->setLabelColor(dim);
        axis->setLabelFont(small);
        axis->setLabelPadding(1);
        axis->setPadding(3);
        axis->setNumberFormat("g");
        axis->setNumberPrecision(8);
        axis->grid()->setPen(palette().color(QPalette::AlternateBase));
        axis->grid()->setZeroLinePen(Qt::NoPen);
    }
}

void PlotCanvas::draw()
{
    constexpr int marginsPx = 12;
    constexpr int besideAxesPx = 80;
    m_title->setText(
        QFontMetrics(m_title->font())
            .elidedText(translated(m_plot.title), Qt::ElideRight, width() - marginsPx));
    const int columns = std::max(1, static_cast<int>(m_plot.x.categories.size()));
    describeAxis(*m_canvas->xAxis, m_plot.x, width() / (m_plot.x.wholeNumbers ? 45 : 75),
                 (width() - besideAxesPx) / columns);
    describeAxis(*m_canvas->yAxis, m_plot.y, height() / 55, width() / 2);

    // QCustomPlot draws a width of exactly 1 as one device pixel: quick, but faint at 200 %.
    const double lineWidth = devicePixelRatioF() > 1 ? 1.1 : 1;
    m_canvas->clearPlottables();
    QList<QCPBars*> allBars;
    for (const Series& series : m_plot.series) {
        QCPAbstractPlottable* drawn = addSeries(*m_canvas, series);
        drawn->setName(translated(series.name));
        drawn->setPen(
            QPen(colourOf(series), lineWidth, series.dashed ? Qt::DashLine : Qt::SolidLine));
        if (auto* bars = qobject_cast<QCPBars*>(drawn)) {
            allBars << bars;
        }
    }
    standSideBySide(*m_canvas, allBars);
    layOutLegend();

    m_cursorLine->setVisible(m_plot.overTime);
    m_cursorLine->point1->setCoords(m_cursorSeconds, 0);
    m_cursorLine->point2->setCoords(m_cursorSeconds, 1);
    fitAxes();
    m_canvas->replot(QCustomPlot::rpQueuedRefresh);
}

void PlotCanvas::fitAxes()
{
    if (m_userRange) {
        return;
    }
    Box drawn = dataBounds(m_plot).value_or(Box());
    if (m_plot.overTime) {
        drawn = drawn.united({{0, std::min(0.0, drawn.least.y)}, {m_cursorSeconds, drawn.most.y}});
    }
    QCPRange x = fittedRange(m_plot.x, drawn.least.x, drawn.most.x);
    QCPRange y = fittedRange(m_plot.y, drawn.least.y, drawn.most.y);
    if (const QRect area = m_canvas->axisRect()->rect(); m_plot.aspect && !area.isEmpty()) {
        const double pixelsPerX =
            std::min(area.width() / x.size(), area.height() / y.size() / *m_plot.aspect);
        const auto centred = [](const QCPRange& range, double size) {
            return QCPRange(range.center() - size / 2, range.center() + size / 2);
        };
        x = centred(x, area.width() / pixelsPerX);
        y = centred(y, area.height() / pixelsPerX / *m_plot.aspect);
    }
    if (x != m_canvas->xAxis->range() || y != m_canvas->yAxis->range()) {
        m_canvas->xAxis->setRange(x);
        m_canvas->yAxis->setRange(y);
        m_canvas->axisRect()->update(QCPLayoutElement::upPreparation);
    }
}

void PlotCanvas::layOutLegend()
{
    QCPLegend& legend = *m_canvas->legend;
    const QFontMetrics metrics(legend.font());
    QList<QCPAbstractPlottable*> named;
    int widest = 0;
    for (int i = 0; i < m_canvas->plottableCount(); ++i) {
        if (QCPAbstractPlottable* drawn = m_canvas->plottable(i); !drawn->name().isEmpty()) {
            named << drawn;
            widest = std::max(widest, metrics.horizontalAdvance(drawn->name()));
        }
    }
    // Those that do not fit are still named by the read-out.
    const int columns = std::max(1, (width() - 12) / (widest + 24));
    const int rows = std::max(mostLegendRows, height() / 100);
    legend.simplify();
    legend.setWrap(columns);
    for (QCPAbstractPlottable* drawn : named.mid(0, qsizetype{columns} * rows)) {
        drawn->addToLegend();
    }
}

} // namespace roam::plots
