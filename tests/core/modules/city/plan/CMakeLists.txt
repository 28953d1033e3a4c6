roam_test(city_plan
    SOURCES
        plan_fixtures.cpp
        test_appeal.cpp
        test_designer.cpp
        test_house_levels.cpp
        test_house_raiser.cpp
        test_placement.cpp
        test_plan_views.cpp
        test_shipped_cities.cpp
        test_supplies.cpp
        test_zeus_model.cpp
    USES roam::city_fixtures)
