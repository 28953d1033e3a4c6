find_package(ZLIB REQUIRED)

roam_library(caesar3_formats
    SOURCES
        caesar_formats.cpp
        city_import.cpp
        game_file.cpp
        tables.cpp
    USES roam::caesar3 roam::document
    PRIVATE_USES ZLIB::ZLIB)
