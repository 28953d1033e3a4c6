roam_optimize_lightly()

roam_library(editor
    SOURCES
        session.cpp
        document/autosave.cpp
        document/breakpoints.cpp
        document/document.cpp
        document/play_follower.cpp
        document/watched_file.cpp
        models/advisor.cpp
        models/event_model.cpp
        models/experiment_runner.cpp
        models/field_model.cpp
        quick/action_link.h
        quick/icon_item.cpp
        quick/map_item.cpp
        quick/timeline_item.cpp
        quick/tool_tips.h
        quick/window_actions.h
        support/icons.cpp
        support/job_failure_notifier.cpp
        support/latest_job_worker.cpp
        support/notices.h
        time/analyses.cpp
        time/clock_model.cpp
        time/edit_dispatcher.cpp
        time/playback.cpp
        time/playback_speed.cpp
        time/ruler.cpp
        time/selection.h
        time/tick_meter.cpp
        time/tick_rate_limiter.cpp
        time/time_cursor.cpp
        time/time_zoom.h
        time/view_state.cpp
        tools/area_tool.cpp
        tools/arrow_key_handler.cpp
        tools/block_files.cpp
        tools/block_library.cpp
        tools/brush_library.cpp
        tools/brush_search.cpp
        tools/brush_tool.cpp
        tools/inspect_tool.cpp
        tools/region_tool.cpp
        tools/tool.h
        tools/toolbox.cpp
        view/block_prefetcher.cpp
        view/camera.cpp
        view/map_content.cpp
        view/navigator.cpp
        view/overlay_model.cpp
        view/place_readout.cpp
    USES roam::experiments roam::render Qt6::Quick)
set_target_properties(roam_editor PROPERTIES AUTOMOC ON)
# The generated type registration includes headers by their bare names.
target_include_directories(roam_editor PRIVATE . document models quick support time tools view)
qt_add_qml_module(roam_editor
    URI Roamscope.Editor
    VERSION 1.0
    RESOURCE_PREFIX /qt/qml
    DEPENDENCIES QtQuick)
