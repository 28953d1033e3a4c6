#include "app/render/sheet/sheet_page.h"

#include "app/common/text.h"
#include "app/common/translation.h"
#include "app/render/pixel_grid.h"
#include "app/render/sheet/image_canvas.h"
#include "app/render/sheet/plan.h"
#include "app/render/sheet/svg_canvas.h"
#include "core/base/text.h"

#include <QBuffer>
#include <QFontMetricsF>
#include <QTextLayout>

#include <map>
#include <new>

namespace roam::render {
namespace {

/// A line of the legend, which is for a kind of building or else for a kind of ground.
struct LegendRow {
    const Sheet::Kind* kind = nullptr;
    const GroundStyle* ground = nullptr;
    QString text;
};

std::vector<LegendRow> legendOf(const Sheet& sheet)
{
    std::vector<LegendRow> rows;
    for (const Sheet::Kind& kind : sheet.kinds) {
        const TileRect& tiles = kind.footprints.front().tiles;
        rows.push_back(
            {.kind = &kind,
             .text = translated(
                 msg("%1 (%2×%3): %4", kind.name, std::max(tiles.width, tiles.height),
                     std::min(tiles.width, tiles.height), grouped(std::ssize(kind.footprints))))});
    }
    std::map<const GroundStyle*, int> counts;
    for (const Tile tile : sheet.ground.bounds()) {
        ++counts[surfaceStyle(sheet.ground, tile)];
    }
    for (const GroundStyle& style : groundStyles()) {
        if (counts[&style] > 0 && style.trace != nullptr) {
            rows.push_back(
                {.ground = &style,
                 .text = translated(msg("%1: %2", labelFor(style.name), grouped(counts[&style])))});
        }
    }
    return rows;
}

QStringList wrappedLines(const QString& text, const TextStyle& style, double widthPx)
{
    QTextLayout layout(text, style.font());
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    QStringList lines;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(widthPx);
        lines << text.mid(line.textStart(), line.textLength()).trimmed();
    }
    layout.endLayout();
    return lines;
}

/// Lays out a sheet: the title and the summary, then the plan, with the legend beside a narrow plan
/// and below a wide one.
class SheetPage {
public:
    SheetPage(const Sheet& sheet, Sheet::View view, const QString& title)
        : m_plan(view == Sheet::View::Top ? topPlan(sheet) : isometricPlan(sheet)),
          m_legend(legendOf(sheet)),
          m_zoom(std::max(1.0, m_plan->size().width() / 1600.0)),
          m_legendStyle{px(13)}
    {
        constexpr int widestBesideLegendPx = 900;
        constexpr int longestTitle = 200;
        const QSize plan = m_plan->size();
        const int margin = px(24);
        m_legendCell = {measureLegend(), px(28)};
        const int legendRows = static_cast<int>(m_legend.size());
        const bool isBeside = plan.width() <= widestBesideLegendPx &&
                              legendRows * m_legendCell.height() <= plan.height() + px(120);
        const int width = std::max(px(640), isBeside ? plan.width() + margin + m_legendCell.width()
                                                     : plan.width());
        m_textArea = {margin, margin - px(4), width, 0};

        addText(m_heading, title.simplified().left(longestTitle), {px(26), true});
        const std::vector<Message> summary = sheet.summary.lines();
        for (std::size_t i = 0; i < summary.size(); ++i) {
            const bool isKeyFigures = i == 1;
            addText(m_heading, translated(summary[i]),
                    {px(isKeyFigures ? 17 : 13), isKeyFigures, i > 2 ? sheetDimInk : sheetInk});
        }
        m_planCorner = {margin + (isBeside ? 0 : (width - plan.width()) / 2),
                        m_textArea.y() + px(12)};

        const int columns = isBeside ? 1 : std::max(1, width / m_legendCell.width());
        m_legendRows = std::max(1, (legendRows + columns - 1) / columns);
        m_legendCorner = isBeside ? m_planCorner + QPoint(plan.width() + margin, px(24))
                                  : QPoint(margin, m_planCorner.y() + plan.height() + px(14));
        m_textArea.moveTop(std::max(m_planCorner.y() + plan.height(),
                                    m_legendCorner.y() + m_legendRows * m_legendCell.height()) +
                           px(8));
        addText(m_footer,
                translated(msg("%1 × %2 tiles. Column 1, row 1 is the north corner, at %3 on the "
                               "map. Made with Roamscope.",
                               sheet.ground.width, sheet.ground.height, sheet.corner.text())),
                {px(11), false, sheetDimInk});
        m_size = {width + 2 * margin, m_textArea.y() + margin - px(8)};
    }

    QSize size() const { return m_size; }

    void draw(Canvas& canvas) const
    {
        canvas.box(QRectF({}, m_size), Qt::white);
        drawLines(canvas, "summary", m_heading);
        m_plan->draw(canvas, m_planCorner);
        drawLegend(canvas);
        drawLines(canvas, "footer", m_footer);
    }

private:
    struct Line {
        QPointF at;
        QString text;
        TextStyle style;
    };

    /// The text of a large sheet grows with it, to be legible when the whole sheet is in view.
    int px(double usual) const { return qRound(usual * m_zoom); }

    /// Cuts short any row that is too long, and returns the width of a column.
    int measureLegend()
    {
        const QFontMetricsF metrics(m_legendStyle.font());
        double widest = 0;
        for (LegendRow& row : m_legend) {
            row.text = metrics.elidedText(row.text.simplified(), Qt::ElideMiddle, px(380));
            widest = std::max(widest, metrics.horizontalAdvance(row.text));
        }
        return qRound(widest) + px(58);
    }

    void addText(std::vector<Line>& lines, const QString& text, const TextStyle& style)
    {
        const int pitch = qRound(style.sizePx * 1.5);
        for (const QString& line : wrappedLines(text, style, m_textArea.width())) {
            lines.push_back({m_textArea.topLeft() + QPointF(0, pitch / 2.0), line, style});
            m_textArea.translate(0, pitch);
        }
    }

    static void drawLines(Canvas& canvas, const QString& part, const std::vector<Line>& lines)
    {
        canvas.beginPart(part);
        for (const Line& line : lines) {
            canvas.text(line.at, line.text, line.style);
        }
    }

    void drawLegend(Canvas& canvas) const
    {
        canvas.beginPart("legend");
        for (int i = 0; i < std::ssize(m_legend); ++i) {
            const LegendRow& row = m_legend[i];
            const QPoint cell(i / m_legendRows * m_legendCell.width(),
                              i % m_legendRows * m_legendCell.height());
            const QRectF swatch(m_legendCorner + cell + QPointF(0.5, 0.5), QSizeF(px(32), px(22)));
            if (row.kind != nullptr) {
                canvas.box(swatch, paleColourOf(*row.kind), sheetInk);
                canvas.text(swatch.center(), toQString(row.kind->sign),
                            {px(12), true, sheetInk, true});
            } else {
                m_plan->drawSample(canvas, *row.ground, swatch);
            }
            canvas.text({swatch.right() + px(8), swatch.center().y()}, row.text, m_legendStyle);
        }
    }

    std::unique_ptr<SheetPlan> m_plan;
    std::vector<LegendRow> m_legend;
    double m_zoom;
    TextStyle m_legendStyle;
    QRect m_textArea; ///< Where the next line of text goes.
    std::vector<Line> m_heading;
    std::vector<Line> m_footer;
    QPoint m_planCorner;
    QPoint m_legendCorner;
    QSize m_legendCell;
    int m_legendRows = 1; ///< In each column.
    QSize m_size;
};

} // namespace

QImage sheetImage(const Sheet& sheet, Sheet::View view, const QString& title)
{
    const SheetPage page(sheet, view, title);
    // With an alpha channel, text gets no coloured fringes that suit only this screen.
    QImage image(page.size(), QImage::Format_ARGB32_Premultiplied);
    if (image.isNull()) {
        throw std::bad_alloc();
    }
    {
        ImageCanvas canvas(image);
        page.draw(canvas);
    }
    image.convertTo(QImage::Format_RGB32);
    return image;
}

Result<std::string> encodeSheet(const Sheet& sheet, Sheet::View view, const QString& title,
                                std::string_view suffix)
{
    if (suffix == "svg") {
        const SheetPage page(sheet, view, title);
        SvgCanvas canvas(page.size(), title);
        page.draw(canvas);
        return canvas.finish().toStdString();
    }
    QBuffer png;
    if (!sheetImage(sheet, view, title).save(&png, "PNG")) {
        return fail(msg("the picture could not be made"));
    }
    return png.data().toStdString();
}

QImage sheetThumbnail(const Sheet& sheet, Sheet::View view, QSize size)
{
    // It is drawn larger and reduced, since art is placed on whole pixels.
    constexpr int enlargement = 3;
    QImage image = transparentImage(size * enlargement);
    {
        ImageCanvas canvas(image);
        (view == Sheet::View::Top ? drawTopThumbnail : drawIsometricThumbnail)(canvas, sheet,
                                                                               image.rect());
    }
    return image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

} // namespace roam::render
