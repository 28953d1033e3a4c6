roam_library(zeus
    SOURCES
        calendar.cpp
        catalogue.cpp
        cycle.cpp
        doors.cpp
        explanations.cpp
        frame.cpp
        overlays.cpp
        patrol_estimator.cpp
        patrol_table.cpp
        pending_additions.cpp
        reach.cpp
        run_views.cpp
        settings.cpp
        speed_plots.cpp
        synonyms.cpp
        walker_speed.cpp
        way_choice.cpp
        zeus_rules.cpp
        zeus_run.cpp
    USES roam::city)

add_subdirectory(formats)
