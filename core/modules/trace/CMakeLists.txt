roam_library(trace
    SOURCES
        chunk.cpp
        descriptions.cpp
        design.cpp
        overlays.cpp
        plots.cpp
        recorded_play.cpp
        trace.cpp
        trace_builder.cpp
        trace_module.cpp
        trace_system.cpp
        vocabulary.cpp
    USES roam::sim)

add_subdirectory(formats)
