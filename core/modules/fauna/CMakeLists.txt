roam_library(fauna
    SOURCES
        behaviour.cpp
        commands.cpp
        descriptions.cpp
        design.cpp
        fauna_module.cpp
        fauna_system.cpp
        overlays.cpp
        page_tree.cpp
        pager.cpp
        path_trial.cpp
        plots.cpp
        population.cpp
        spawns.cpp
        species.cpp
        tools.cpp
        wildlife.cpp
    USES roam::sim)

add_subdirectory(formats)
