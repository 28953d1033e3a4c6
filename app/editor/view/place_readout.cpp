#include "app/editor/view/place_readout.h"

#include "app/common/translation.h"
#include "app/editor/time/view_state.h"
#include "core/base/text.h"
#include "core/engine/modules.h"

namespace roam::editor {

PlaceReadout::PlaceReadout(const ViewState& viewState) : m_viewState(viewState)
{
    connect(&viewState, &ViewState::changed, this, &PlaceReadout::update);
}

void PlaceReadout::setPlace(std::optional<Point> place)
{
    m_place = place;
    update();
}

void PlaceReadout::update()
{
    const Scene& scene = m_viewState.scene();
    std::vector<Message> parts;
    if (m_place && (scene.isChart() || scene.world.contains(Tile::containing(*m_place)))) {
        parts.push_back(verbatim(scene.frame.placeText(*m_place)));
        if (!scene.isChart()) {
            parts.push_back(labelFor(landName(scene.world.land.at(Tile::containing(*m_place)))));
        }
        for (const Module* module : modulesOf(scene)) {
            if (const std::optional<ViewContext> context = m_viewState.contextFor(*module)) {
                parts.push_back(module->describePlace(*context, *m_place));
            }
        }
    }
    if (const QString text = translated(join(parts, verbatim(" · "))); text != m_text) {
        m_text = text;
        Q_EMIT changed();
    }
}

} // namespace roam::editor
