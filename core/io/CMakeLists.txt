find_package(nlohmann_json REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(SQLite3 REQUIRED)
pkg_check_modules(DYNAMITE REQUIRED IMPORTED_TARGET libdynamite)

configure_file(roamscope_config.h.in generated/roamscope_config.h)

roam_library(io
    SOURCES
        csv.cpp
        files.cpp
        format_mark.cpp
        json.cpp
        packed_blocks.cpp
        paths.cpp
        sqlite.cpp
        table_reader.cpp
    USES roam::base
    PRIVATE_USES nlohmann_json::nlohmann_json PkgConfig::DYNAMITE SQLite::SQLite3 Qt6::Core)
target_include_directories(roam_io PUBLIC ${CMAKE_CURRENT_BINARY_DIR}/generated)
