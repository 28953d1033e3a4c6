#include "app/desktop/widgets/theme.h"

#include "app/editor/support/icons.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QQuickWindow>
#include <QSettings>
#include <QStyleOption>
#include <QToolTip>
#include <QWidget>

namespace roam::desktop {
namespace {

constexpr auto themeKey = "theme";

/// Fusion outlines a tick box in a darker shade of the window, which a dark theme cannot show.
class Style final : public QProxyStyle {
public:
    Style() : QProxyStyle("Fusion") {}

    /// Narrower tabs and separators, which leave more room for the map, and larger icons for a
    /// menu that asks for them.
    int pixelMetric(PixelMetric metric, const QStyleOption* option,
                    const QWidget* widget) const override
    {
        constexpr int tabPaddingPx = 10;
        constexpr int separatorPx = 4;
        if (metric == PM_DockWidgetSeparatorExtent) {
            return separatorPx;
        }
        if (metric == PM_SmallIconSize && widget != nullptr &&
            widget->property(iconSizeProperty).isValid()) {
            return widget->property(iconSizeProperty).toInt();
        }
        return metric == PM_TabBarTabHSpace ? tabPaddingPx
                                            : QProxyStyle::pixelMetric(metric, option, widget);
    }

    /// Fusion makes a menu's rows as high as their text, whatever the size of the icons.
    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                           const QWidget* widget) const override
    {
        const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
        const bool isMenuRow = type == CT_MenuItem && widget != nullptr;
        return size.expandedTo(
            {0, isMenuRow ? widget->property(iconSizeProperty).toInt() * 3 / 4 : 0});
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element != PE_IndicatorCheckBox && element != PE_IndicatorRadioButton) {
            return;
        }
        const QRectF outline = QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5);
        const double radius = element == PE_IndicatorCheckBox ? 1 : outline.width() / 2;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(option->palette.color(QPalette::PlaceholderText));
        painter->setBrush(Qt::NoBrush);
        painter->drawRoundedRect(outline, radius, radius);
        painter->restore();
    }
};

struct Shades {
    QColor window;
    QColor base;
    QColor alternate;
    QColor button;
    QColor line;
    QColor text;
    QColor dim;
    QColor link;
    QColor fault;
};

QPalette paletteOf(const Shades& shades)
{
    QPalette palette(shades.button, shades.window);
    palette.setColor(QPalette::Base, shades.base);
    palette.setColor(QPalette::AlternateBase, shades.alternate);
    palette.setColor(QPalette::ToolTipBase, shades.base);
    palette.setColor(QPalette::Mid, shades.line);
    palette.setColor(QPalette::PlaceholderText, shades.dim);
    palette.setColor(QPalette::Link, shades.link);
    palette.setColor(QPalette::BrightText, shades.fault);
    palette.setColor(QPalette::Highlight, QColor(0x1f74bd));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, shades.text);
        palette.setColor(QPalette::Disabled, role,
                         shades.line.lighter(shades.text.lightness() > 128 ? 180 : 80));
    }
    palette.setColor(QPalette::Disabled, QPalette::Light, shades.window);
    return palette;
}

} // namespace

void applyTheme(Theme theme)
{
    const Shades dark{0x272c34, 0x1b1f25, 0x2a3039, 0x343b45, 0x48515e,
                      0xe4e7eb, 0x9aa3ae, 0x6cb8f0, 0xff9d66};
    const Shades light{0xf0efec, 0xffffff, 0xf0f1f3, 0xf7f6f4, 0xbfc3c9,
                       0x1d232b, 0x5f6873, 0x1563a8, 0xb03a00};
    const QPalette palette = paletteOf(theme == Theme::Dark ? dark : light);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

Theme chosenTheme()
{
    return QSettings().value(themeKey) == "light" ? Theme::Light : Theme::Dark;
}

void chooseTheme(Theme theme)
{
    QSettings().setValue(themeKey, theme == Theme::Light ? "light" : "dark");
    applyTheme(theme);
}

void prepareApplication()
{
    // The map is painted with QPainter, which a GPU would only have to wait for; and without a GPU
    // the OpenGL fallback is several times slower than this.
    QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
    QApplication::setApplicationName("Roamscope");
    QApplication::setOrganizationName("Roamscope");
    QApplication::setDesktopFileName("roamscope");
    QApplication::setWindowIcon(editor::applicationIcon());
    QApplication::setStyle(new Style);
}

} // namespace roam::desktop
