roam_library(city
    SOURCES
        # What a document holds, and its edits.
        catalogue.cpp
        commands.cpp
        design.cpp
        layout.cpp
        pending_additions.cpp
        problems.cpp
        # The simulation.
        doors.cpp
        frame.cpp
        pace.cpp
        road_search.cpp
        roads.cpp
        state.cpp
        system.cpp
        town.cpp
        way_choice.cpp
        # The analyses.
        analysis.cpp
        coverage.cpp
        diagnosis.cpp
        foresight.cpp
        patrol_table.cpp
        reach.cpp
        # The advisor.
        access.cpp
        advisor/advice.cpp
        advisor/advice_overlay.cpp
        advisor/best_places.cpp
        advisor/cover.cpp
        advisor/district.cpp
        advisor/offers.cpp
        advisor/places.cpp
        advisor/rehearsal.cpp
        advisor/roadblock_gains.cpp
        advisor/search.cpp
        advisor/trials.cpp
        # What the window is given.
        brushes.cpp
        coverage_plots.cpp
        cycle.cpp
        describe.cpp
        drawing.cpp
        forms.cpp
        module.cpp
        overlays.cpp
        pace_plots.cpp
        patrol_overlay.cpp
    USES roam::sim
    PRIVATE_USES Threads::Threads)
