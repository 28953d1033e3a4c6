find_package(simdjson REQUIRED)

roam_library(trace_formats
    SOURCES
        csv_rows.cpp
        json_rows.cpp
        trace_file.cpp
        trace_formats.cpp
        trace_reader.cpp
    USES roam::trace roam::document
    PRIVATE_USES Qt6::Core simdjson::simdjson)
