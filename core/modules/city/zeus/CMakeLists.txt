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
        traffic.cpp
        walker_speed.cpp
        way_choice.cpp
        zeus_rules.cpp
        zeus_run.cpp
        advisor/garden_planter.cpp
        advisor/house_raiser.cpp
        advisor/roadside.cpp
        advisor/trial_city.cpp
        advisor/zeus_advisor_rules.cpp
        designer/annealer.cpp
        designer/block_search.cpp
        designer/board.cpp
        designer/design_brief.cpp
        designer/design_solver.cpp
        designer/designed_block.cpp
        designer/frontage.cpp
        designer/gates.cpp
        designer/pieces.cpp
        designer/programme.cpp
        designer/road_grid.cpp
        designer/site.cpp
        designer/streets.cpp
        plan/appeal.cpp
        plan/avenues.cpp
        plan/balance.cpp
        plan/city_settings.cpp
        plan/house_levels.cpp
        plan/import_check.cpp
        plan/placement.cpp
        plan/plan_descriptions.cpp
        plan/plan_overlays.cpp
        plan/plan_preview.cpp
        plan/plan_problems.cpp
        plan/plan_report.cpp
        plan/plan_summary.cpp
        plan/plan_totals.cpp
        plan/plan_words.cpp
        plan/risks.cpp
        plan/saved_city.cpp
        plan/saved_city_overlays.cpp
        plan/settings_form.cpp
        plan/staffing.cpp
        plan/supplies.cpp
        plan/venues.cpp
        plan/waterways.cpp
        plan/zeus_plan.cpp
    USES roam::city)

# ThreadSanitizer would check each byte of this file's vector loops by itself, which makes a city
# run a hundred times slower. The loops write only to their own run.
if(CMAKE_CXX_FLAGS_DEBUG MATCHES "-fsanitize=thread")
    set_source_files_properties(cycle.cpp PROPERTIES COMPILE_OPTIONS "-O2;-fno-sanitize=thread")
endif()

add_subdirectory(formats)
