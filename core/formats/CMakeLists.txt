find_package(nlohmann_json REQUIRED)
find_package(LibArchive REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(EXPAT REQUIRED)
find_package(PNG REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
# Debian's pkg-config file for ecCodes names a folder that does not exist.
find_library(ECCODES_LIBRARY eccodes REQUIRED)

# gshhg.cpp loads netCDF when it is needed, by its versioned name.
find_library(NETCDF_LIBRARY netcdf REQUIRED)
file(REAL_PATH ${NETCDF_LIBRARY} netcdf_file)
cmake_path(GET netcdf_file FILENAME netcdf_file)
configure_file(roamscope_config.h.in generated/roamscope_config.h)

roam_library(formats
    SOURCES
        asset_readers.cpp
        chunk_table.cpp
        convert.cpp
        csv.cpp
        database.cpp
        delimited_text.cpp
        document.cpp
        document_text.cpp
        event_file.cpp
        experiment_file.cpp
        experiment_pack.cpp
        figure_model.cpp
        file_kind.cpp
        files.cpp
        format_mark.cpp
        gpx_reader.cpp
        grib/grib.cpp
        grib/grib_bytes.cpp
        grib/message.cpp
        gshhg.cpp
        gshhg_arrays.cpp
        json.cpp
        layout_comments.cpp
        layout_export.cpp
        layout_grid.cpp
        layout_text.cpp
        layout_writer.cpp
        losses.cpp
        named_files.cpp
        open.cpp
        output_guard.cpp
        path_csv.cpp
        paths.cpp
        polar/orc_polar.cpp
        polar/polar_file.cpp
        polar/repair.cpp
        polar/rows.cpp
        polar/table.cpp
        sail_export.cpp
        sail_import.cpp
        shard.cpp
        sqlite.cpp
        sweep_journal.cpp
        tiled/cell_text.cpp
        tiled/export.cpp
        tiled/import.cpp
        tiled/json_reader.cpp
        tiled/json_writer.cpp
        tiled/map_reader.cpp
        tiled/map_writer.cpp
        tiled/own_content.cpp
        tiled/own_tiles.cpp
        tiled/xml_reader.cpp
        tiled/xml_writer.cpp
    USES roam::engine roam::city roam::sail roam::tiled
    PRIVATE_USES
        EXPAT::EXPAT
        PNG::PNG
        ZLIB::ZLIB
        LibArchive::LibArchive
        ${ECCODES_LIBRARY}
        nlohmann_json::nlohmann_json
        PkgConfig::zstd
        SQLite::SQLite3
        Qt6::Core)
target_include_directories(roam_formats PUBLIC ${CMAKE_CURRENT_BINARY_DIR}/generated)
