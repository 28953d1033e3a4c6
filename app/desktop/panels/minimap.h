#pragma once

#include "app/desktop/widgets/panel.h"
#include "app/render/map_painter.h"

#include <QImage>

namespace roam::editor {
class Camera;
class MapContent;
class Navigator;
} // namespace roam::editor

namespace roam::desktop {

/// The whole map or race from afar, with the outline of the view. A click or a drag moves the view.
class Minimap : public Panel {
    Q_OBJECT

public:
    Minimap(const editor::ViewState& viewState, editor::Playback& playback,
            const editor::MapContent& mapContent, const editor::Camera& camera,
            editor::Navigator& navigator);

    const render::Projection& projection() const { return m_projection; }

protected:
    void refresh() override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    render::Projection wantedProjection() const;
    QRectF viewOutline(const render::Projection& projection) const;

    const editor::MapContent& m_mapContent;
    const editor::Camera& m_camera;
    editor::Navigator& m_navigator;
    render::MapPainter m_painter;
    render::Projection m_projection;
    QImage m_ground;
    std::vector<Point> m_markedPlaces; ///< The player, or a chart's boats.
    bool m_dragging = false;
};

} // namespace roam::desktop
