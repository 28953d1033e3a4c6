find_package(nlohmann_json REQUIRED)

roam_library(formats
    SOURCES
        asset_readers.cpp
        csv.cpp
        document.cpp
        event_file.cpp
        files.cpp
        json.cpp
        layout_grid.cpp
        layout_text.cpp
        open.cpp
        path_csv.cpp
    USES roam::engine roam::city
    PRIVATE_USES
        nlohmann_json::nlohmann_json
        Qt6::Core)
