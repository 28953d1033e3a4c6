roam_library(city_formats
    SOURCES
        layout_comments.cpp
        layout_export.cpp
        layout_grid.cpp
        layout_text.cpp
        layout_writer.cpp
    USES roam::city roam::document
    PRIVATE_USES Qt6::Core)
