#pragma once

#include "core/sim/drawing/overlay.h"

#include <QObject>
#include <QVariantList>
#include <QtQml/qqmlregistration.h>

#include <set>

namespace roam::editor {

class Breakpoints;
class OverlayModel;
class ViewState;

struct MapDrawing {
    DrawList list;
    std::set<std::string> overlays; ///< The ids of the overlays that drew anything.
};

/// Returns the sea and land that a chart is drawn on.
std::optional<Backdrop> backdropOf(const Scene& scene);

/// Gathers what the map shows at the cursor into draw lists, and gives the legends that explain it.
class MapContent : public QObject {
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(QVariantList legends READ legends NOTIFY legendsChanged)

public:
    MapContent(const ViewState& viewState, OverlayModel& overlays, const Breakpoints& breakpoints);

    const Scene& scene() const;
    /// Draws the shown overlays, the pinned run's ghosts, the player and the breakpoints' areas.
    MapDrawing draw(Viewport viewport) const;
    /// Draws a ring or a box round the selected entity, and marks the places related to it.
    void drawSelection(const Viewport& viewport, DrawList& list) const;

    /// Gives the overlays the place under the mouse.
    void setPointer(std::optional<Point> place);

    bool showsGrid() const { return m_showsGrid; }
    void setShowsGrid(bool shown);

    Relief relief() const { return m_relief; }
    void setRelief(Relief relief);

    QVariantList legends() const;
    /// Keeps only the legends that explain the drawn overlays or the preview of the brush in use.
    void updateLegends(std::set<std::string> drawnOverlays, const QString& brushId);

Q_SIGNALS:
    void changed();
    void legendsChanged();

private:
    const ViewState& m_viewState;
    OverlayModel& m_overlays;
    const Breakpoints& m_breakpoints;
    std::optional<Point> m_pointer;
    bool m_showsGrid = false;
    Relief m_relief = Relief::Full;
};

} // namespace roam::editor
