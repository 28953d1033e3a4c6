roam_library(city
    SOURCES
        brushes.cpp catalogue.cpp commands.cpp describe.cpp design.cpp doors.cpp drawing.cpp
        frame.cpp layout.cpp module.cpp overlays.cpp pace.cpp pace_plots.cpp patrol_table.cpp
        roads.cpp state.cpp system.cpp town.cpp way_choice.cpp
    USES roam::sim)
