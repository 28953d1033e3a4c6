#include "app/plots/plot_canvas.h"

#include "app/common/translation.h"
#include "app/plots/axes.h"
#include "app/plots/series_drawing.h"
#include "core/base/text.h"

#include <QScopedValueRollback>
#include <QToolTip>
#include <qcustomplot.h>

#include <numeric>

namespace roam::plots {
namespace {

constexpr int maxLegendRows = 2;
constexpr double readOutReachPx = 24;

/// Returns the most columns, filled row by row, whose widest entries fit side by side.
int columnsThatFit(std::span<const int> widthsPx, int roomPx, int maxRows)
{
    const auto fits = [&](std::size_t columns) {
        std::vector<int> widest(columns);
        for (std::size_t i = 0; i < std::min(widthsPx.size(), columns * maxRows); ++i) {
            widest[i % columns] = std::max(widest[i % columns], widthsPx[i]);
        }
        return std::reduce(widest.begin(), widest.end()) <= roomPx;
    };
    constexpr std::size_t maxColumns = 12;
    std::size_t columns = std::clamp<std::size_t>(widthsPx.size(), 1, maxColumns);
    while (columns > 1 && !fits(columns)) {
        --columns;
    }
    return static_cast<int>(columns);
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

    onPointerMoved();
    // A map's scale depends on the size of the axes, which is known only once they are laid out.
    connect(m_canvas, &QCustomPlot::afterLayout, this, &PlotCanvas::fitRanges);
    applyPalette();
}

void PlotCanvas::onPointerMoved()
{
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
    connect(m_canvas->xAxis, qOverload<const QCPRange&>(&QCPAxis::rangeChanged), this,
            [this](const QCPRange& range) {
                if (m_plot.overTime && !m_isFitting) {
                    m_timeZoom = {range.lower, range.upper};
                    Q_EMIT timeZoomed(m_timeZoom);
                }
            });
}

void PlotCanvas::setPlot(Plot plot, double cursorTime)
{
    m_plot = std::move(plot);
    m_cursorTime = cursorTime;
    const Qt::Orientations zoomed =
        m_plot.overTime ? Qt::Horizontal : Qt::Horizontal | Qt::Vertical;
    m_canvas->axisRect()->setRangeZoom(zoomed);
    m_canvas->axisRect()->setRangeDrag(zoomed);
    draw(size());
}

void PlotCanvas::setTimeZoom(std::optional<TimeRange> zoom)
{
    m_timeZoom = zoom;
}

void PlotCanvas::fit()
{
    m_userRange = false;
    if (m_plot.overTime) {
        m_timeZoom.reset();
        Q_EMIT timeZoomed(m_timeZoom);
    }
    draw(size());
}

QString PlotCanvas::readOut(QPointF pixel) const
{
    const auto reading = [](const Axis& axis, double position) {
        const auto index = static_cast<std::size_t>(std::max(0.0, position));
        return translated(axis.label) + " " +
               translated(index < axis.categories.size() ? axis.categories[index]
                                                         : verbatim(decimal(position, 4)));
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

QImage PlotCanvas::toImage(QSize size)
{
    constexpr double sharpness = 2;
    draw(size, Use::Export);
    QImage image = m_canvas->toPixmap(size.width(), size.height(), sharpness).toImage();
    draw(this->size());
    return image;
}

void PlotCanvas::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange) {
        applyPalette();
        draw(size());
    }
}

void PlotCanvas::resizeEvent(QResizeEvent* /*event*/)
{
    m_canvas->setGeometry(rect());
    draw(size());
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

void PlotCanvas::draw(QSize size, Use use)
{
    constexpr int marginsPx = 12;
    constexpr int aboveAndBelowAxesPx = 22;

    const QFontMetrics metrics(m_title->font());
    const QString title = translated(m_plot.title);
    // On screen the dock shows the plot's name, but an exported image has no dock.
    const bool hasTitle = title != accessibleName() || use == Use::Export;
    m_title->setText(hasTitle ? metrics.elidedText(title, Qt::ElideRight, size.width() - marginsPx)
                              : QString());
    const int titlePx = hasTitle ? metrics.height() : 1; // 0 would stand for its natural height.
    m_title->setMinimumSize(1, titlePx);
    m_title->setMaximumSize(QWIDGETSIZE_MAX / 2, titlePx);

    drawSeries(*m_canvas, m_plot.series);
    // Besides the legend and the title, there are the x axis's figures and its label.
    const int lines = layOutLegend(size) + (hasTitle ? 3 : 2);
    describeAxes(*m_canvas, m_plot, size,
                 size.height() - lines * metrics.height() - aboveAndBelowAxesPx);

    m_cursorLine->setVisible(m_plot.overTime);
    m_cursorLine->point1->setCoords(m_cursorTime, 0);
    m_cursorLine->point2->setCoords(m_cursorTime, 1);
    fitRanges();
    m_canvas->replot(QCustomPlot::rpQueuedRefresh);
}

void PlotCanvas::fitRanges()
{
    if (!m_userRange || m_plot.overTime) {
        const QScopedValueRollback fitting(m_isFitting, true);
        fitAxes(*m_canvas, m_plot, m_cursorTime, m_timeZoom);
    }
}

int PlotCanvas::layOutLegend(QSize size)
{
    constexpr int marginsPx = 12;
    constexpr int besideNamePx = 22;

    QCPLegend& legend = *m_canvas->legend;
    const QFontMetrics metrics(legend.font());
    QList<QCPAbstractPlottable*> named;
    std::vector<int> widthsPx;
    for (int i = 0; i < m_canvas->plottableCount(); ++i) {
        if (QCPAbstractPlottable* drawn = m_canvas->plottable(i); !drawn->name().isEmpty()) {
            named << drawn;
            widthsPx.push_back(metrics.horizontalAdvance(drawn->name()) + besideNamePx);
        }
    }
    // Series that do not fit in the legend are still named by the read-out.
    const int maxRows = std::max(maxLegendRows, size.height() / 100);
    const int columns = columnsThatFit(widthsPx, size.width() - marginsPx, maxRows);
    legend.simplify();
    legend.setWrap(columns);
    for (QCPAbstractPlottable* drawn : named.mid(0, qsizetype{columns} * maxRows)) {
        drawn->addToLegend();
        legend.itemWithPlottable(drawn)->setMargins({0, 0, 0, 1}); // This is for descenders.
    }
    return legend.rowCount();
}

} // namespace roam::plots
