#include "app/editor/support/icons.h"

#include "app/render/icons.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>

namespace roam::editor {
namespace {

class DrawnIconEngine final : public QIconEngine {
public:
    explicit DrawnIconEngine(DrawIcon draw) : m_draw(std::move(draw)) {}

    QIconEngine* clone() const override { return new DrawnIconEngine(m_draw); }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const auto group = mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active;
        const QColor ink = QGuiApplication::palette().color(group, QPalette::WindowText);
        const int sizePx = std::max(1, std::min(size.width(), size.height()));
        if (m_last.width() != sizePx || m_lastInk != ink) {
            m_last = QPixmap::fromImage(m_draw(sizePx, ink));
            m_lastInk = ink;
        }
        return m_last;
    }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        const QSize devicePixels =
            rect.size() * painter->device()->devicePixelRatioF() * painter->worldTransform().m11();
        painter->drawPixmap(rect, pixmap(devicePixels, mode, state));
    }

private:
    DrawIcon m_draw;
    QPixmap m_last;
    QColor m_lastInk;
};

} // namespace

QIcon drawnIcon(DrawIcon draw)
{
    return QIcon(new DrawnIconEngine(std::move(draw)));
}

QIcon namedIcon(const QString& name)
{
    return drawnIcon(
        [name](int sizePx, const QColor& ink) { return render::iconImage(name, sizePx, ink); });
}

QIcon applicationIcon()
{
    return drawnIcon([](int sizePx, const QColor& /*ink*/) {
        return render::svgImage(QStringLiteral(":/roamscope.svg"), sizePx);
    });
}

} // namespace roam::editor
