roam_library(streaming
    SOURCES
        chunk.cpp
        chunk_views.cpp
        design.cpp
        layer_edits.cpp
        layer_overlays.cpp
        layer_tools.cpp
        settings_form.cpp
        streaming_module.cpp
        streaming_system.cpp
    USES roam::sim)
