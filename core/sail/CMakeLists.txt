roam_library(sail
    SOURCES
        # The Earth, its shores and its wind
        coast.cpp
        earth.cpp
        forecast.cpp
        land.cpp
        painted_shore.cpp
        shore.cpp
        simplify_track.cpp
        trial.cpp
        wind.cpp
        # The race
        boat.cpp
        course.cpp
        design.cpp
        edits.cpp
        fleet.cpp
        fleet_fields.cpp
        polar.cpp
        race.cpp
        route.cpp
        steering.cpp
        track.cpp
        # What users see
        boat_plots.cpp
        brushes.cpp
        chart.cpp
        describe.cpp
        drawing.cpp
        foresight.cpp
        forms.cpp
        overlays.cpp
        sail_module.cpp
        settings.cpp
        step_story.cpp
        tables.cpp
        track_plot.cpp
        warnings.cpp
    USES roam::sim)
