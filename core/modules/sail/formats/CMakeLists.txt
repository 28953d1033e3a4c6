find_package(LibArchive REQUIRED)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)
# Debian's pkg-config file for ecCodes names a folder that does not exist.
find_library(ECCODES_LIBRARY eccodes REQUIRED)

roam_library(sail_formats
    SOURCES
        gpx_reader.cpp
        gpx_writer.cpp
        gshhg.cpp
        gshhg_arrays.cpp
        netcdf_file.cpp
        race_replay.cpp
        route_export.cpp
        sail_export.cpp
        sail_formats.cpp
        sail_import.cpp
        vlm_race.cpp
        grib/flow_collector.cpp
        grib/grib.cpp
        grib/grib_bytes.cpp
        grib/grib_grid.cpp
        grib/grib_message.cpp
        polar/column_names.cpp
        polar/orc_polar.cpp
        polar/polar_file.cpp
        polar/repair.cpp
        polar/rows.cpp
        polar/table.cpp
    USES roam::sail roam::document
    PRIVATE_USES LibArchive::LibArchive ${ECCODES_LIBRARY} PkgConfig::xxhash Qt6::Core)

# netcdf_file.cpp loads netCDF only when it is needed. Where libraries have a version, it asks for this
# one.
find_library(NETCDF_LIBRARY netcdf REQUIRED)
file(REAL_PATH ${NETCDF_LIBRARY} netcdf_file)
string(REGEX MATCH "netcdf[^/0-9]*([0-9]*)[^/]*$" netcdf_name ${netcdf_file})
target_compile_definitions(roam_sail_formats PRIVATE NETCDF_ABI_VERSION="${CMAKE_MATCH_1}")
