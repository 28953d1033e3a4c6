roam_optimize_lightly()

roam_library(editor
    SOURCES
        action_link.h
        advisor.cpp
        analyses.cpp
        area_tool.cpp
        breakpoints.cpp
        brush_library.cpp
        brush_tool.cpp
        camera.cpp
        document.cpp
        editing.cpp
        event_model.cpp
        experimenter.cpp
        field_model.cpp
        icon_item.cpp
        icons.cpp
        inspect_tool.cpp
        journal.cpp
        loader.cpp
        map_drawing.cpp
        map_item.cpp
        overlay_model.cpp
        own_names.cpp
        pace.cpp
        playback.cpp
        region_tool.cpp
        ruler.cpp
        selection.h
        session.cpp
        steering.cpp
        tick_meter.cpp
        time_cursor.cpp
        timeline_item.cpp
        tool.h
        toolbox.cpp
        watched_file.cpp
        worker.cpp
    USES roam::formats roam::render Qt6::Quick)
set_target_properties(roam_editor PROPERTIES AUTOMOC ON)
# The generated type registration includes headers by their bare names.
target_include_directories(roam_editor PRIVATE .)
qt_add_qml_module(roam_editor
    URI Roamscope.Editor
    VERSION 1.0
    RESOURCE_PREFIX /qt/qml
    DEPENDENCIES QtQuick)
