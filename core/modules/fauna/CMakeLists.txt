roam_library(fauna
    SOURCES
        behaviour.cpp
        commands.cpp
        descriptions.cpp
        design.cpp
        fauna_fields.cpp
        fauna_module.cpp
        fauna_system.cpp
        forms.cpp
        frame_judge.cpp
        overlays.cpp
        page_grid.cpp
        page_tree.cpp
        pager.cpp
        path_trial.cpp
        plots.cpp
        population.cpp
        recorded_animals.cpp
        spawns.cpp
        species.cpp
        tools.cpp
        tuning.cpp
        tuning_solver.cpp
        wildlife.cpp
    USES roam::sim)

add_subdirectory(formats)
