roam_library(city
    SOURCES
        # What a document holds, and its edits.
        catalogue.cpp commands.cpp design.cpp layout.cpp
        # The simulation.
        doors.cpp frame.cpp pace.cpp roads.cpp state.cpp system.cpp town.cpp way_choice.cpp
        # The analyses.
        analysis.cpp coverage.cpp diagnosis.cpp foresight.cpp patrol_table.cpp reach.cpp
        # What the window is given.
        brushes.cpp coverage_plots.cpp describe.cpp drawing.cpp forms.cpp module.cpp overlays.cpp
        pace_plots.cpp patrol_overlay.cpp
    USES roam::sim)
