#include "app/plots/plot_canvas.h"
#include "tests/support/test.h"

using namespace roam;

namespace {

int pixelsOf(const QImage& image, Colour colour)
{
    const auto isNear = [wanted = QColor(colour.argb)](const QColor& seen) {
        return std::abs(seen.red() - wanted.red()) + std::abs(seen.green() - wanted.green()) +
                   std::abs(seen.blue() - wanted.blue()) <
               150;
    };
    int count = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            count += isNear(image.pixelColor(x, y)) ? 1 : 0;
        }
    }
    return count;
}

Plot diagonal()
{
    Plot plot;
    plot.series.emplace_back().points = {{0, 0}, {1, 1}};
    return plot;
}

} // namespace

class TestPlots : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPlotWithNoLegendFillsItsWidth()
    {
        plots::PlotCanvas canvas;
        canvas.resize(800, 400);
        canvas.setPlot(diagonal(), 0);
        canvas.grab();
        QVERIFY(canvas.pixelOf({1, 1}).x() > 700);
    }

    void equalLinesBothShow()
    {
        const std::array colours{Colour::rgb(0xff0000), Colour::rgb(0x0000ff)};
        for (const Series::Kind kind : {Series::Kind::Line, Series::Kind::Steps}) {
            Plot plot;
            for (const Colour colour : colours) {
                plot.series.push_back({{}, kind, colour, {{0, 1}, {1, 1}, {2, 1}, {3, 1}}});
            }
            plots::PlotCanvas canvas;
            canvas.resize(400, 200);
            canvas.setPlot(plot, 0);
            const QImage image = canvas.toImage(canvas.size());
            QVERIFY(pixelsOf(image, colours[0]) > 600);
            QVERIFY(pixelsOf(image, colours[1]) > 600);
        }
    }

    void aLabelTooLongForItsAxisTakesTwoLines()
    {
        const auto leftEdgeAtHeight = [](int heightPx) {
            Plot plot = diagonal();
            plot.y = {.label = verbatim("Distance to the shore (nautical miles)"),
                      .categories = {verbatim("a"), verbatim("b")}};
            plots::PlotCanvas canvas;
            canvas.resize(400, heightPx);
            canvas.setPlot(plot, 0);
            canvas.grab();
            return canvas.pixelOf({0, 0}).x();
        };
        QVERIFY(leftEdgeAtHeight(170) > leftEdgeAtHeight(600) + 8);
    }

    void aTitleThatRepeatsTheDocksLeavesItsRoom()
    {
        const auto topEdgeWithTitle = [](const std::string& title) {
            Plot plot = diagonal();
            plot.title = verbatim(title);
            plots::PlotCanvas canvas;
            canvas.setAccessibleName("Reach");
            canvas.resize(400, 200);
            canvas.setPlot(plot, 0);
            canvas.grab();
            return canvas.pixelOf({1, 1}).y();
        };
        QVERIFY(topEdgeWithTitle("Reach") < topEdgeWithTitle("Reach of a healer") - 8);
    }
};

ROAM_TEST(TestPlots)
#include "test_plots.moc"
