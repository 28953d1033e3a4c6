roam_library(city_formats
    SOURCES
        city_block_maker.cpp
        city_formats.cpp
        layout_clipboard.cpp
        layout_comments.cpp
        layout_export.cpp
        layout_grid.cpp
        layout_text.cpp
        layout_writer.cpp
        stamps.cpp
    USES roam::city roam::document
    PRIVATE_USES Qt6::Core)
