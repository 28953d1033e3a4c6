#include "app/desktop/plot_docks/performance_plots.h"

#include "app/desktop/plot_docks/plot_panel.h"
#include "app/editor/time/playback.h"
#include "app/editor/time/view_state.h"
#include "app/editor/view/block_prefetcher.h"
#include "core/world/block_source.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDockWidget>
#include <QLabel>
#include <QSlider>
#include <QSpinBox>

namespace roam::desktop {
namespace {

using editor::Playback;
using Reading = editor::TickMeter::Reading;

struct PerformancePlotsText {
    Q_DECLARE_TR_FUNCTIONS(PerformancePlots)
};

Series seriesOf(const Playback& playback, Series series, auto Reading::* figure)
{
    for (const Reading& reading : playback.meter().readings()) {
        series.points.push_back({reading.playedS, 1.0 * (reading.*figure)});
    }
    return series;
}

Plot overPlayedTime(Message title, Axis y, std::vector<Series> series)
{
    return {.title = std::move(title),
            .x = {msg("Real time played (s)")},
            .y = std::move(y),
            .series = std::move(series),
            .emptyHint = msg("Play to measure it")};
}

Plot tickRatePlot(const Playback& playback)
{
    return overPlayedTime(
        msg("%1 ticks a second", playback.meter().limiter().ticksPerSecond()),
        {msg("Ticks/s at ×1"),
         std::pair(0.0, playback.meter().limiter().limits().fastest * 7 / 6.0)},
        {seriesOf(playback, {msg("Governor"), Series::Kind::Steps, colours::orange},
                  &Reading::limitedRate),
         seriesOf(playback, {msg("Reached"), Series::Kind::Points, colours::skyBlue},
                  &Reading::reachedRate)});
}

Plot tickTimePlot(const Playback& playback)
{
    return overPlayedTime(
        msg("Real time for one tick"), {msg("Time (ms)")},
        {seriesOf(playback, {msg("Taken"), Series::Kind::Line, colours::skyBlue}, &Reading::tickMs),
         seriesOf(playback, {msg("Allowed"), Series::Kind::Steps, colours::orange},
                  &Reading::allowedMs)});
}

Plot cachePlot(const World& world, int queueDepth)
{
    constexpr double mib = 1 << 20;
    Plot plot{.x = {msg("Layer")},
              .y = {msg("Memory (MiB)")},
              .emptyHint = msg("Only a generated map or a .roamdb is cached")};
    if (world.blockSource() == nullptr) {
        return plot;
    }
    const BlockCache::Usage usage = world.blockSource()->cache().usage();
    plot.title =
        msg("%1 blocks queued, %2 loaded, %3 evicted", queueDepth, usage.loads, usage.evictions);
    plot.series = {{msg("Cached"), Series::Kind::Bars, colours::blue},
                   {msg("Edited: never evicted"), Series::Kind::Bars, colours::orange}};
    World::forEachLayer(world, [&](std::string_view name, const auto& layer) {
        const double x = indexOf(layer.id);
        plot.x.categories.push_back(lookUp(name));
        plot.series[0].points.push_back({x, usage.bytes[indexOf(layer.id)] / mib});
        plot.series[1].points.push_back({x, layer.bytes() / mib});
    });
    return plot;
}

QSpinBox* numberBox(const QString& name, int min, int max, const QString& suffix,
                    const QString& tip)
{
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(min, max);
    box->setSuffix(suffix);
    box->setToolTip(tip);
    box->setKeyboardTracking(false);
    return box;
}

void addControls(PlotPanel& panel, const QString& caption, const QList<QWidget*>& controls)
{
    auto* row = new QHBoxLayout;
    row->setContentsMargins(6, 0, 6, 2);
    row->addWidget(new QLabel(caption));
    for (QWidget* control : controls) {
        control->setAccessibleName(caption);
        row->addWidget(control);
    }
    qobject_cast<QBoxLayout*>(panel.layout())->addLayout(row);
}

void addLoadControl(PlotPanel& panel, Playback& playback)
{
    QSpinBox* box = numberBox(
        "load.ms", 0, Playback::maxLoadMs, PerformancePlotsText::tr(" ms"),
        PerformancePlotsText::tr(
            "Makes each tick take longer. The game slows, and its results stay the same."));
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName("load.slider");
    slider->setRange(0, Playback::maxLoadMs);
    slider->setToolTip(box->toolTip());
    slider->setFocusPolicy(Qt::NoFocus);
    QObject::connect(box, &QSpinBox::valueChanged, &playback, &Playback::setLoadMs);
    QObject::connect(slider, &QSlider::valueChanged, &playback, &Playback::setLoadMs);
    QObject::connect(&playback, &Playback::loadChanged, &panel, [box, slider, &playback] {
        box->setValue(playback.loadMs());
        slider->setValue(playback.loadMs());
    });
    addControls(panel, PerformancePlotsText::tr("Added load"), {slider, box});
}

void addCacheControl(PlotPanel& panel, editor::BlockPrefetcher& prefetcher)
{
    using editor::BlockPrefetcher;
    QSpinBox* box = numberBox(
        "cache.mib", 1, BlockCache::maxBudgetMib, PerformancePlotsText::tr(" MiB"),
        PerformancePlotsText::tr("The editor's own memory for tiles. It changes no result."));
    box->setValue(prefetcher.cacheMib());
    QObject::connect(box, &QSpinBox::valueChanged, &prefetcher, &BlockPrefetcher::setCacheMib);
    QObject::connect(&prefetcher, &BlockPrefetcher::changed, &panel, &PlotPanel::scheduleRefresh);
    addControls(panel, PerformancePlotsText::tr("Cache size"), {box});
}

} // namespace

QList<PlotPanel*> performancePlots(const editor::ViewState& viewState, editor::Playback& playback,
                                   editor::Navigator& navigator,
                                   editor::BlockPrefetcher& prefetcher)
{
    QList<PlotPanel*> panels;
    const auto add = [&](const QString& id, const QString& title,
                         const std::function<Plot()>& build) -> PlotPanel& {
        panels << new PlotPanel(
            viewState, playback, navigator, "plot." + id,
            [build](const editor::RunState&, bool pinned) { return pinned ? Plot() : build(); });
        panels.back()->dock()->setWindowTitle(title);
        return *panels.back();
    };

    addLoadControl(add("tick-rate", PerformancePlotsText::tr("Tick rate and load"),
                       [&playback] { return tickRatePlot(playback); }),
                   playback);
    add("tick-time", PerformancePlotsText::tr("Tick time"),
        [&playback] { return tickTimePlot(playback); });
    addCacheControl(add("real-cache", PerformancePlotsText::tr("Real cache"),
                        [&viewState, &prefetcher] {
                            return cachePlot(viewState.scene().world, prefetcher.queueDepth());
                        }),
                    prefetcher);
    return panels;
}

} // namespace roam::desktop
