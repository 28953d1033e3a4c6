#include "app/plots/axes.h"

#include "app/common/translation.h"
#include "app/plots/plot_data.h"

#include <qcustomplot.h>

namespace roam::plots {
namespace {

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

/// A label that is too long for its axis has its unit on a second line.
void fitLabel(QCPAxis& axis, int roomPx)
{
    const QFontMetrics metrics(axis.labelFont());
    QString label = axis.label();
    if (metrics.horizontalAdvance(label) > roomPx) {
        QStringList lines = label.replace(" (", "\n(").split('\n');
        for (QString& line : lines) {
            line = metrics.elidedText(line, Qt::ElideRight, roomPx);
        }
        axis.setLabel(lines.join('\n'));
    }
}

QCPRange fittedRange(const Axis& axis, double min, double max)
{
    if (axis.range) {
        return {axis.range->first, axis.range->second};
    }
    const double margin = max > min ? (max - min) * 0.05 : 1;
    return {min == 0 ? 0 : min - margin, max + margin};
}

} // namespace

void describeAxes(QCustomPlot& canvas, const Plot& plot, QSize size, int yAxisPx)
{
    constexpr int besideAxesPx = 80;
    constexpr int overhangPx = 16; // A label may reach into the margins.

    const int xAxisPx = size.width() - besideAxesPx;
    const int columns = std::max(1, static_cast<int>(plot.x.categories.size()));
    describeAxis(*canvas.xAxis, plot.x, size.width() / (plot.x.wholeNumbers ? 45 : 75),
                 xAxisPx / columns);
    describeAxis(*canvas.yAxis, plot.y, size.height() / 55, size.width() / 2);
    fitLabel(*canvas.yAxis, yAxisPx + overhangPx);
}

void fitAxes(QCustomPlot& canvas, const Plot& plot, double cursorTime,
             std::optional<std::pair<double, double>> zoom)
{
    Box drawn = dataBounds(plot).value_or(Box());
    if (plot.overTime) {
        drawn = drawn.united({{0, std::min(0.0, drawn.min.y)}, {cursorTime, drawn.max.y}});
    }
    QCPRange x = plot.overTime && zoom ? QCPRange(zoom->first, zoom->second)
                                       : fittedRange(plot.x, drawn.min.x, drawn.max.x);
    QCPRange y = fittedRange(plot.y, drawn.min.y, drawn.max.y);
    if (const QRect area = canvas.axisRect()->rect(); plot.aspect && !area.isEmpty()) {
        const double pixelsPerX =
            std::min(area.width() / x.size(), area.height() / y.size() / *plot.aspect);
        const auto centred = [](const QCPRange& range, double size) {
            return QCPRange(range.center() - size / 2, range.center() + size / 2);
        };
        x = centred(x, area.width() / pixelsPerX);
        y = centred(y, area.height() / pixelsPerX / *plot.aspect);
    }
    if (x != canvas.xAxis->range() || y != canvas.yAxis->range()) {
        canvas.xAxis->setRange(x);
        canvas.yAxis->setRange(y);
        canvas.axisRect()->update(QCPLayoutElement::upPreparation);
    }
}

} // namespace roam::plots
