add_subdirectory(model)

# The part of the city that every game shares.
roam_library(city
    SOURCES
        city_module.cpp
        city_system.cpp
        advisor/advice.cpp
        advisor/advice_overlay.cpp
        advisor/advisor_rules.cpp
        advisor/best_places.cpp
        advisor/candidates.cpp
        advisor/district.cpp
        advisor/places.cpp
        advisor/plan_simulator.cpp
        advisor/roadblock_gains.cpp
        advisor/set_cover.cpp
        advisor/solvers.cpp
        analysis/access.cpp
        analysis/analysis.cpp
        analysis/city_diff.cpp
        analysis/coverage.cpp
        analysis/diagnosis.cpp
        analysis/fault_list.cpp
        analysis/node_set.cpp
        analysis/problems.cpp
        analysis/provision.cpp
        analysis/reach.cpp
        analysis/traffic.cpp
        analysis/traffic_coverage.cpp
        analysis/visit_log.cpp
        views/brushes.cpp
        views/building_brushes.cpp
        views/city_sheet.cpp
        views/coverage_plots.cpp
        views/describe.cpp
        views/drawing.cpp
        views/edit_preview.cpp
        views/forms.cpp
        views/layout_brush.cpp
        views/overlays.cpp
        views/patrol_overlay.cpp
        views/service_changes.cpp
        views/sheet_signs.cpp
        views/tile_values.cpp
    USES roam::city_model)

add_subdirectory(formats)

# The rule sets.
add_subdirectory(caesar3)
add_subdirectory(zeus)
