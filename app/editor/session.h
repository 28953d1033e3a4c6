#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

#include <memory>

namespace roam {
class Registry;
}

namespace roam::editor {

class Analyses;
class ArrowKeyHandler;
class BlockPrefetcher;
class Breakpoints;
class Camera;
class ClockModel;
class Document;
class EditDispatcher;
class MapContent;
class Navigator;
class Notices;
class OverlayModel;
class PlaceReadout;
class PlayFollower;
class Playback;
class Selection;
class TimeCursor;
class TimeZoom;
class Toolbox;
class ViewState;

/// Owns the parts of one window's editor and connects them. Only code that assembles the window
/// sees the session; every other class is given the parts that it uses.
class Session : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The window makes the session")
    Q_PROPERTY(roam::editor::Notices* notices READ noticesForQml CONSTANT)
    Q_PROPERTY(roam::editor::TimeCursor* cursor READ cursorForQml CONSTANT)
    Q_PROPERTY(roam::editor::Playback* playback READ playbackForQml CONSTANT)
    Q_PROPERTY(roam::editor::EditDispatcher* editDispatcher READ editDispatcherForQml CONSTANT)
    Q_PROPERTY(roam::editor::Camera* camera READ cameraForQml CONSTANT)
    Q_PROPERTY(roam::editor::Toolbox* toolbox READ toolboxForQml CONSTANT)
    Q_PROPERTY(roam::editor::ArrowKeyHandler* arrowKeys READ arrowKeysForQml CONSTANT)
    Q_PROPERTY(roam::editor::ClockModel* clock READ clockForQml CONSTANT)
    Q_PROPERTY(roam::editor::MapContent* mapContent READ mapContentForQml CONSTANT)
    Q_PROPERTY(roam::editor::TimeZoom* timeZoom READ timeZoomForQml CONSTANT)
    Q_PROPERTY(roam::editor::PlaceReadout* placeReadout READ placeReadoutForQml CONSTANT)
    Q_MOC_INCLUDE("app/editor/support/notices.h")
    Q_MOC_INCLUDE("app/editor/time/time_cursor.h")
    Q_MOC_INCLUDE("app/editor/time/playback.h")
    Q_MOC_INCLUDE("app/editor/time/edit_dispatcher.h")
    Q_MOC_INCLUDE("app/editor/view/camera.h")
    Q_MOC_INCLUDE("app/editor/tools/toolbox.h")
    Q_MOC_INCLUDE("app/editor/tools/arrow_key_handler.h")
    Q_MOC_INCLUDE("app/editor/time/clock_model.h")
    Q_MOC_INCLUDE("app/editor/view/map_content.h")
    Q_MOC_INCLUDE("app/editor/view/place_readout.h")

public:
    explicit Session(const Registry& registry);
    ~Session() override;

    Notices& notices() const { return *m_notices; }
    Document& document() const { return *m_document; }
    PlayFollower& playFollower() const { return *m_playFollower; }
    TimeCursor& cursor() const { return *m_cursor; }
    Selection& selection() const { return *m_selection; }
    Breakpoints& breakpoints() const { return *m_breakpoints; }
    Playback& playback() const { return *m_playback; }
    EditDispatcher& editDispatcher() const { return *m_editDispatcher; }
    Analyses& analyses() const { return *m_analyses; }
    Camera& camera() const { return *m_camera; }
    BlockPrefetcher& prefetcher() const { return *m_prefetcher; }
    OverlayModel& overlays() const { return *m_overlays; }
    Toolbox& toolbox() const { return *m_toolbox; }
    ArrowKeyHandler& arrowKeys() const { return *m_arrowKeys; }
    ViewState& viewState() const { return *m_viewState; }
    ClockModel& clock() const { return *m_clock; }
    Navigator& navigator() const { return *m_navigator; }
    MapContent& mapContent() const { return *m_mapContent; }
    TimeZoom& timeZoom() const { return *m_timeZoom; }
    PlaceReadout& placeReadout() const { return *m_placeReadout; }

private:
    void connectNotices();
    void onDocumentReplaced() const;

    Notices* noticesForQml() const { return m_notices.get(); }
    TimeCursor* cursorForQml() const { return m_cursor.get(); }
    Playback* playbackForQml() const { return m_playback.get(); }
    EditDispatcher* editDispatcherForQml() const { return m_editDispatcher.get(); }
    Camera* cameraForQml() const { return m_camera.get(); }
    Toolbox* toolboxForQml() const { return m_toolbox.get(); }
    ArrowKeyHandler* arrowKeysForQml() const { return m_arrowKeys.get(); }
    ClockModel* clockForQml() const { return m_clock.get(); }
    MapContent* mapContentForQml() const { return m_mapContent.get(); }
    TimeZoom* timeZoomForQml() const { return m_timeZoom.get(); }
    PlaceReadout* placeReadoutForQml() const { return m_placeReadout.get(); }

    // Each part uses only those above it. The parts connect to signals as they are constructed, so
    // an earlier part is already up to date when a later one receives the same signal.
    std::unique_ptr<Notices> m_notices;
    std::unique_ptr<Document> m_document;
    std::unique_ptr<PlayFollower> m_playFollower;
    std::unique_ptr<TimeCursor> m_cursor;
    std::unique_ptr<Selection> m_selection;
    std::unique_ptr<Breakpoints> m_breakpoints;
    std::unique_ptr<Playback> m_playback;
    std::unique_ptr<EditDispatcher> m_editDispatcher;
    std::unique_ptr<Analyses> m_analyses;
    std::unique_ptr<Camera> m_camera;
    std::unique_ptr<BlockPrefetcher> m_prefetcher;
    std::unique_ptr<OverlayModel> m_overlays;
    std::unique_ptr<Toolbox> m_toolbox;
    std::unique_ptr<ArrowKeyHandler> m_arrowKeys;
    std::unique_ptr<ViewState> m_viewState;
    std::unique_ptr<ClockModel> m_clock;
    std::unique_ptr<Navigator> m_navigator;
    std::unique_ptr<MapContent> m_mapContent;
    std::unique_ptr<TimeZoom> m_timeZoom;
    std::unique_ptr<PlaceReadout> m_placeReadout;
};

} // namespace roam::editor
