#pragma once

#include "core/sim/entity.h"
#include "core/sim/scene.h"

#include <QObject>

namespace roam::editor {

class Camera;
class Notices;
class Selection;
class ViewState;

/// Takes the camera to an entity or a place, and keeps it on the entity that it follows.
class Navigator : public QObject {
    Q_OBJECT

public:
    Navigator(const ViewState& viewState, Selection& selection, Camera& camera, Notices& notices);

    /// Selects an entity and brings it into view.
    void reveal(EntityId entity);
    /// Selects an entity and brings `place` into view, wherever the entity is now.
    void revealAt(EntityId entity, Point place);
    /// Stops following, and centres the view on `place`.
    void centreOn(Point place);
    /// Selects an entity, marks the related ones, stops following, and centres the view on `place`.
    void selectAndCentreOn(EntityId entity, Point place, std::span<const EntityId> related = {});
    /// Centres the view on a place that the user has typed, close enough to see it, and marks it.
    void goTo(Point place);
    /// Follows the selection, close enough to make out figures.
    void followClosely();
    /// Selects the player, zooms in if need be, and follows them whatever is selected next.
    void goToPlayer();
    /// Keeps the view on the player, until the user moves it.
    void followPlayer() { follow(Followed::Player); }

    /// Returns whether the camera follows the selected entity.
    bool isFollowing() const;
    void setFollowing(bool following);

Q_SIGNALS:
    void followingChanged();

private:
    enum class Followed { Nothing, Selection, Player };

    void zoomInIfFar();
    void follow(Followed followed);
    void centreOnFollowed();

    const ViewState& m_viewState;
    Selection& m_selection;
    Camera& m_camera;
    Notices& m_notices;
    Followed m_followed = Followed::Nothing;
};

} // namespace roam::editor
