#include "app/editor/session.h"

#include "app/common/translation.h"
#include "app/editor/document/breakpoints.h"
#include "app/editor/document/document.h"
#include "app/editor/document/play_follower.h"
#include "app/editor/support/job_failure_notifier.h"
#include "app/editor/support/notices.h"
#include "app/editor/time/analyses.h"
#include "app/editor/time/clock_model.h"
#include "app/editor/time/edit_dispatcher.h"
#include "app/editor/time/playback.h"
#include "app/editor/time/selection.h"
#include "app/editor/time/time_cursor.h"
#include "app/editor/time/view_state.h"
#include "app/editor/tools/arrow_key_handler.h"
#include "app/editor/tools/toolbox.h"
#include "app/editor/view/block_prefetcher.h"
#include "app/editor/view/camera.h"
#include "app/editor/view/map_content.h"
#include "app/editor/view/navigator.h"
#include "app/editor/view/overlay_model.h"
#include "app/editor/view/place_readout.h"

namespace roam::editor {

Session::Session(const Registry& registry)
    : m_notices(std::make_unique<Notices>()),
      m_document(std::make_unique<Document>(registry)),
      m_playFollower(std::make_unique<PlayFollower>(*m_document)),
      m_cursor(std::make_unique<TimeCursor>(*m_document)),
      m_selection(std::make_unique<Selection>()),
      m_breakpoints(std::make_unique<Breakpoints>(*m_document)),
      m_playback(std::make_unique<Playback>(*m_document, *m_cursor, *m_breakpoints, *m_selection,
                                            *m_playFollower)),
      m_editDispatcher(std::make_unique<EditDispatcher>(*m_document, *m_cursor)),
      m_analyses(std::make_unique<Analyses>(*m_cursor)),
      m_camera(std::make_unique<Camera>()),
      m_prefetcher(std::make_unique<BlockPrefetcher>(*m_cursor, *m_camera)),
      m_overlays(std::make_unique<OverlayModel>()),
      m_toolbox(std::make_unique<Toolbox>(*m_document, *m_cursor, *m_editDispatcher, *m_analyses,
                                          *m_selection, *m_camera)),
      m_arrowKeys(std::make_unique<ArrowKeyHandler>(*m_editDispatcher, *m_playback, *m_camera)),
      m_viewState(std::make_unique<ViewState>(*m_cursor, *m_selection, *m_analyses)),
      m_clock(std::make_unique<ClockModel>(*m_document, *m_cursor, *m_playback)),
      m_navigator(std::make_unique<Navigator>(*m_viewState, *m_selection, *m_camera, *m_notices)),
      m_mapContent(std::make_unique<MapContent>(*m_viewState, *m_overlays, *m_breakpoints)),
      m_timeZoom(std::make_unique<TimeZoom>()),
      m_placeReadout(std::make_unique<PlaceReadout>(*m_viewState))
{
    connect(&document(), &Document::replaced, this, &Session::onDocumentReplaced);
    for (const auto signal : {&Document::edited, &Document::outlineChanged}) {
        connect(&document(), signal, this,
                [this] { camera().setMap(document().revision().scene()); });
    }
    connect(&playback(), &Playback::followingGameChanged, this, [this] {
        if (playback().isFollowingGame()) {
            navigator().followPlayer();
        }
    });
    connect(&cursor(), &TimeCursor::sceneChanged, this,
            [this] { overlays().setScene(cursor().snapshot().scene()); });
    connectNotices();
}

Session::~Session() = default;

void Session::connectNotices()
{
    connect(&document(), &Document::replaced, &notices(), &Notices::clear);
    connect(&document(), &Document::edited, &notices(), &Notices::clear);
    connect(&JobFailureNotifier::instance(), &JobFailureNotifier::jobFailed, &notices(),
            &Notices::post);
    connect(&editDispatcher(), &EditDispatcher::refused, &notices(), &Notices::post);
    connect(&editDispatcher(), &EditDispatcher::inputSkipped, &notices(), &Notices::post);
    connect(&playFollower(), &PlayFollower::failed, &notices(), &Notices::post);
    connect(&playFollower(), &PlayFollower::runRestarted, &notices(),
            [this] { notices().post(tr("The game has started a new run")); });
    connect(&breakpoints(), &Breakpoints::refused, &notices(), &Notices::post);

    const auto announce = [this](const QString& text, EntityId entity) {
        if (entity) {
            navigator().reveal(entity);
        }
        notices().post(text);
    };
    connect(&cursor(), &TimeCursor::found, this, announce);
    connect(&cursor(), &TimeCursor::breakpointHit, this, [announce](const Hit& hit) {
        announce(hit.condition.empty() ? QString()
                                       : tr("Breakpoint: %1").arg(translated(hit.detail)),
                 hit.entity);
    });
}

void Session::onDocumentReplaced() const
{
    selection().select({});
    analyses().forgetEarlier();
    navigator().setFollowing(false);
    camera().open(document().revision().scene());
    overlays().resetChoices();
    timeZoom().setRange(std::nullopt);
}

} // namespace roam::editor
