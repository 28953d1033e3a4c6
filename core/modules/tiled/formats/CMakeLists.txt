find_package(EXPAT REQUIRED)
find_package(PNG REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)

roam_library(tiled_formats
    SOURCES
        cell_text.cpp
        export.cpp
        following.cpp
        import.cpp
        json_reader.cpp
        json_writer.cpp
        ldtk_level.cpp
        ldtk_reader.cpp
        ldtk_tilesets.cpp
        map_merger.cpp
        map_reader.cpp
        map_writer.cpp
        own_content.cpp
        own_tiles.cpp
        tiled_formats.cpp
        world_reader.cpp
        xml_reader.cpp
        xml_writer.cpp
    USES roam::tiled roam::document
    PRIVATE_USES roam::city_model EXPAT::EXPAT PNG::PNG ZLIB::ZLIB PkgConfig::zstd Qt6::Core)
