roam_library(zeus_formats
    SOURCES
        adventure.cpp
        block_table.cpp
        building_records.cpp
        figure_model.cpp
        game_formats.cpp
        game_import.cpp
        game_terrain.cpp
        saved_buildings.cpp
        saved_herds.cpp
        zeus_formats.cpp
        zeus_model.cpp
    USES roam::zeus roam::document)
