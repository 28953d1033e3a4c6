# A target of its own, so that the Tiled module can link the model and nothing more.
roam_library(city_model
    SOURCES
        catalogue.cpp
        city_graph.cpp
        city_run.cpp
        commands.cpp
        design.cpp
        design_section.cpp
        game_speeds.cpp
        layout.cpp
        placement_rules.cpp
        road_search.cpp
        roads.cpp
        rule_set.cpp
        vendors.cpp
    USES roam::sim)
