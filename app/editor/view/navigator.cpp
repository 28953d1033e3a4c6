#include "app/editor/view/navigator.h"

#include "app/editor/support/notices.h"
#include "app/editor/time/selection.h"
#include "app/editor/time/view_state.h"
#include "app/editor/view/camera.h"
#include "core/engine/entities.h"

namespace roam::editor {

Navigator::Navigator(const ViewState& viewState, Selection& selection, Camera& camera,
                     Notices& notices)
    : m_viewState(viewState), m_selection(selection), m_camera(camera), m_notices(notices)
{
    connect(&viewState, &ViewState::changed, this, &Navigator::centreOnFollowed);
    connect(&selection, &Selection::changed, this, &Navigator::followingChanged);
    connect(&camera, &Camera::movedByUser, this, [this] { setFollowing(false); });
}

void Navigator::reveal(EntityId entity)
{
    m_selection.select(entity);
    if (const std::optional<Description>& selected = m_viewState.selectedDescription()) {
        m_camera.reveal(selected->where.centre());
    }
}

void Navigator::revealAt(EntityId entity, Point place)
{
    m_selection.select(entity);
    m_camera.reveal(place);
}

void Navigator::centreOn(Point place)
{
    setFollowing(false);
    m_camera.centreOn(place);
}

void Navigator::selectAndCentreOn(EntityId entity, Point place, std::span<const EntityId> related)
{
    constexpr std::size_t maxMarked = 2000;
    std::vector<Box> marks;
    for (const EntityId other : related.first(std::min(related.size(), maxMarked))) {
        if (const std::optional<Description> about =
                describe(m_viewState.snapshot().run.simulation, other)) {
            marks.push_back(about->where);
        }
    }
    centreOn(place);
    m_selection.select(entity, std::move(marks));
}

void Navigator::goTo(Point place)
{
    zoomInIfFar();
    centreOn(place);
    m_selection.select({}, {{place, place}});
}

void Navigator::followClosely()
{
    zoomInIfFar();
    setFollowing(true);
}

void Navigator::goToPlayer()
{
    const Scene& scene = m_viewState.scene();
    if (!scene.playerAt(scene.tick)) {
        m_notices.post(tr("This map has no player yet: place one with Teleport"));
        return;
    }
    m_notices.clear();
    zoomInIfFar();
    if (!scene.isDrivenByReplay()) {
        m_selection.select(playerId);
    }
    followPlayer();
}

bool Navigator::isFollowing() const
{
    return m_followed == Followed::Selection ||
           (m_followed == Followed::Player && m_selection.entity() == playerId);
}

void Navigator::setFollowing(bool following)
{
    follow(following ? Followed::Selection : Followed::Nothing);
}

void Navigator::zoomInIfFar()
{
    constexpr double minZoomForFigures = 3;
    if (!m_viewState.scene().isChart() && m_camera.projection().pixelsPerUnit < minZoomForFigures) {
        m_camera.resetZoom();
    }
}

void Navigator::follow(Followed followed)
{
    if (std::exchange(m_followed, followed) != followed) {
        Q_EMIT followingChanged();
        centreOnFollowed();
    }
}

void Navigator::centreOnFollowed()
{
    const Snapshot& now = m_viewState.snapshot();
    const std::optional<Description>& selected = m_viewState.selectedDescription();
    if (const std::optional<SubtilePosition> player =
            m_followed == Followed::Player ? now.scene().playerAt(now.tick()) : std::nullopt) {
        m_camera.centreOn(player->point());
    } else if (m_followed == Followed::Selection && selected) {
        m_camera.centreOn(selected->where.centre());
    }
}

} // namespace roam::editor
