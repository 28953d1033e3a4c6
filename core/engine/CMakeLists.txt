roam_library(engine
    SOURCES
        condition.cpp
        difference.cpp
        dotted_names.cpp
        entities.cpp
        factor_values.cpp
        governor.cpp
        input_log.cpp
        keyframes.cpp
        map_edits.cpp
        measures.cpp
        module_list.cpp
        modules.cpp
        own_names.cpp
        recording.cpp
        runner.cpp
        scenario.cpp
        simulation.cpp
        spread_plot.cpp
        sweep.cpp
        sweep_runner.cpp
        timeline.cpp
        variables.cpp
        version.cpp
        watch.cpp
    USES roam::sim
    PRIVATE_USES
        roam::city
        roam::sail
        roam::fauna
        roam::streaming
        roam::tiled
        Threads::Threads)
# An object of its own, so that a program can be linked with another list.
set_source_files_properties(module_list.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
