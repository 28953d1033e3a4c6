roam_library(city_fixtures SOURCES fixtures.cpp USES roam::test_support roam::registry)

roam_test(city
    SOURCES
        lantern_rules.cpp
        test_advise_command.cpp
        test_advisor.cpp
        test_city_commands.cpp
        test_district.cpp
        test_edits.cpp
        test_far_city.cpp
        test_layout_round_trip.cpp
        test_layout_text.cpp
        test_loose_layouts.cpp
        test_patrols.cpp
        test_planner.cpp
        test_reach.cpp
        test_reanalysis.cpp
        test_rule_set.cpp
        test_sending.cpp
        test_views.cpp
        test_ways.cpp
        test_workbooks.cpp
    USES roam::city_fixtures roam::test_zip)

add_subdirectory(plan)
add_subdirectory(game_files)
add_subdirectory(caesar3)
