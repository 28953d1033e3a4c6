#pragma once

#include "app/editor/document/breakpoints.h"
#include "app/editor/time/analyses.h"
#include "app/editor/time/edit_dispatcher.h"
#include "app/editor/time/own_names.h"
#include "app/editor/time/playback.h"
#include "app/editor/time/ruler.h"
#include "app/editor/time/selection.h"
#include "app/editor/time/time_cursor.h"
#include "app/editor/tools/arrow_key_handler.h"
#include "app/editor/tools/toolbox.h"
#include "app/editor/view/block_prefetcher.h"
#include "app/editor/view/camera.h"
#include "app/editor/view/overlay_model.h"

namespace roam::editor {

/// One window's editor: it owns the parts, joins them up, and is what QML binds to.
class Session : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The window makes the session")
    Q_PROPERTY(roam::editor::TimeCursor* cursor READ cursorObject CONSTANT)
    Q_PROPERTY(roam::editor::Playback* playback READ playback CONSTANT)
    Q_PROPERTY(roam::editor::EditDispatcher* editDispatcher READ editDispatcher CONSTANT)
    Q_PROPERTY(roam::editor::Toolbox* toolbox READ toolbox CONSTANT)
    Q_PROPERTY(QVariantList legends READ legends NOTIFY legendsChanged)
    /// The time by the chosen ruler, and by the others.
    Q_PROPERTY(QString clock READ clock NOTIFY clockChanged)
    Q_PROPERTY(QString otherClocks READ otherClocks NOTIFY clockChanged)

public:
    explicit Session(const Registry& registry);

    Document& document() { return m_document; }
    const Document& document() const { return m_document; }
    TimeCursor& cursor() { return m_cursor; }
    const TimeCursor& cursor() const { return m_cursor; }
    TimeCursor* cursorObject() { return &m_cursor; }
    Selection& selection() { return m_selection; }
    const Selection& selection() const { return m_selection; }
    Breakpoints& breakpoints() { return m_breakpoints; }
    const Breakpoints& breakpoints() const { return m_breakpoints; }
    Playback* playback() { return &m_playback; }
    EditDispatcher* editDispatcher() { return &m_editDispatcher; }
    const Analyses& analyses() const { return m_analyses; }
    Camera& camera() { return m_camera; }
    BlockPrefetcher& prefetcher() { return m_prefetcher; }
    OverlayModel& overlays() { return m_overlays; }
    const OverlayModel& overlays() const { return m_overlays; }
    Toolbox* toolbox() { return &m_toolbox; }
    ArrowKeyHandler& arrowKeys() { return m_arrowKeys; }
    QVariantList legends() const { return m_overlays.legends(); }

    /// The selected entity at the cursor; nothing if there is none, or it does not exist now.
    const std::optional<Description>& selected() const { return m_selected; }
    /// Selects an entity and brings it into view.
    void reveal(EntityId entity);
    /// Selects the player, zooms in if need be, and follows them whatever is selected next.
    void goToPlayer();
    /// Whether the camera follows what is selected.
    bool isFollowing() const;
    void setFollowing(bool following);

    /// Pauses and moves the cursor.
    void goTo(Tick tick);
    /// Whether the engine, the analyses and the tool's foresight have all finished.
    bool isIdle();

    Ruler ruler() const;
    Q_INVOKABLE void nextRuler();
    QString timeText(Tick tick) const;
    QString clock() const { return timeText(m_cursor.snapshot().tick()); }
    QString otherClocks() const;

    bool showsGrid() const { return m_showsGrid; }
    void setShowsGrid(bool shown);
    void pointAt(std::optional<Point> where);

    /// One of the window's actions, which are this object's children, by its object name.
    Q_INVOKABLE QObject* action(const QString& name) const;
    /// QML's own tooltips cannot leave their widget, so the window shows them. Empty hides it.
    Q_INVOKABLE void showTip(const QString& markup) { Q_EMIT tipRequested(markup); }

Q_SIGNALS:
    /// Something that the map shows has changed.
    void repaintNeeded();
    /// The snapshot, the selection or the analyses have changed, and selected() is up to date.
    void momentChanged();
    void clockChanged();
    void legendsChanged();
    void followingChanged();
    void pointedAt(const QString& place);
    void tipRequested(const QString& markup);
    /// Something to tell the user, briefly, over the map. Empty takes the last one away.
    void notice(const QString& text);

private:
    enum class Followed { Nothing, Selection, Player };

    void start();
    void follow(Followed followed);
    void onSnapshotChanged();
    void reportSkippedInputs();

    Document m_document;
    TimeCursor m_cursor{m_document};
    OwnNames m_ownNames{m_document, m_cursor};
    Selection m_selection;
    Breakpoints m_breakpoints{m_document};
    Playback m_playback{m_document, m_cursor, m_breakpoints, m_selection};
    EditDispatcher m_editDispatcher{m_document, m_cursor};
    Analyses m_analyses{m_cursor};
    Camera m_camera;
    BlockPrefetcher m_prefetcher{m_cursor, m_camera};
    OverlayModel m_overlays;
    Toolbox m_toolbox{m_document, m_cursor, m_editDispatcher, m_analyses, m_selection, m_camera};
    ArrowKeyHandler m_arrowKeys{m_editDispatcher, m_playback, m_camera};

    std::optional<Description> m_selected;
    std::size_t m_skippedInputs = 0;
    Followed m_followed = Followed::Nothing;
    bool m_showsGrid = false;
    /// Counted back from the end of Ruler::allFor(), so that adding a calendar does not change it.
    std::size_t m_rulerFromEnd = 0;
};

} // namespace roam::editor
