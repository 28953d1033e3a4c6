roam_library(tiled
    SOURCES
        cells.cpp
        description.cpp
        description_check.cpp
        design.cpp
        level.cpp
        map.cpp
        map_building.cpp
        map_match.cpp
        map_shift.cpp
        object_plan.cpp
        object_roles.cpp
        object_shapes.cpp
        object_views.cpp
        painting.cpp
        presets.cpp
        schema.cpp
        section.cpp
        tiled_module.cpp
        words.cpp
    USES roam::sim
    PRIVATE_USES roam::city_model)

add_subdirectory(formats)
