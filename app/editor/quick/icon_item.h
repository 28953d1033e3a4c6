#pragma once

#include <QIcon>
#include <QQuickPaintedItem>

namespace roam::editor {

/// Shows a QIcon in QML.
class IconItem : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QVariant icon MEMBER m_icon NOTIFY iconChanged)
    /// The icon reads its colour from the palette. Bind the theme's text colour to this
    /// property so that a change of theme repaints it.
    Q_PROPERTY(QColor ink MEMBER m_ink NOTIFY iconChanged)

public:
    explicit IconItem(QQuickItem* parent = nullptr);

    void paint(QPainter* painter) override;

Q_SIGNALS:
    void iconChanged();

private:
    QVariant m_icon;
    QColor m_ink;
};

} // namespace roam::editor
