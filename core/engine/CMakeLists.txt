roam_library(engine
    SOURCES
        entities.cpp
        input_log.cpp
        map_edits.cpp
        modules.cpp
        runner.cpp
        scenario.cpp
        simulation.cpp
        revision.cpp
        breakpoints/condition.cpp
        breakpoints/breakpoint_monitor.cpp
        history/difference.cpp
        history/keyframes.cpp
        history/recording.cpp
        history/timeline.cpp
    USES roam::sim
    PRIVATE_USES roam::registry)
