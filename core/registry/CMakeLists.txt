roam_library(registry
    SOURCES
        asset_readers.cpp
        module_list.cpp
        own_names.cpp
    USES
        roam::city_formats
        roam::zeus_formats
        roam::sail_formats
        roam::fauna_formats
        roam::streaming
        roam::tiled_formats)
set_source_files_properties(module_list.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
