roam_library(tiled
    SOURCES
        cells.cpp
        description.cpp
        description_check.cpp
        design.cpp
        map.cpp
        presets.cpp
        schema.cpp
        section.cpp
        tiled_module.cpp
    USES roam::sim
    PRIVATE_USES roam::city_model)

add_subdirectory(formats)
