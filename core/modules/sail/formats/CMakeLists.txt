find_package(LibArchive REQUIRED)
# Debian's pkg-config file for ecCodes names a folder that does not exist.
find_library(ECCODES_LIBRARY eccodes REQUIRED)

roam_library(sail_formats
    SOURCES
        gpx_reader.cpp
        gshhg.cpp
        gshhg_arrays.cpp
        sail_export.cpp
        sail_formats.cpp
        sail_import.cpp
        grib/grib.cpp
        grib/grib_bytes.cpp
        grib/message.cpp
        polar/orc_polar.cpp
        polar/polar_file.cpp
        polar/repair.cpp
        polar/rows.cpp
        polar/table.cpp
    USES roam::sail roam::document
    PRIVATE_USES LibArchive::LibArchive ${ECCODES_LIBRARY} Qt6::Core)
