find_package(EXPAT REQUIRED)
find_package(LibArchive REQUIRED)

roam_library(city_formats
    SOURCES
        city_block_maker.cpp
        city_formats.cpp
        forum_markup.cpp
        layout_assembly.cpp
        layout_buildings.cpp
        layout_cells.cpp
        layout_clipboard.cpp
        layout_comments.cpp
        layout_directives.cpp
        layout_export.cpp
        layout_files.cpp
        layout_finder.cpp
        layout_grid.cpp
        layout_ground.cpp
        layout_legend.cpp
        layout_loose.cpp
        layout_reading.cpp
        layout_sketch.cpp
        layout_text.cpp
        layout_words.cpp
        layout_writer.cpp
        stamps.cpp
        workbook.cpp
        workbook_ods.cpp
        workbook_parts.cpp
        workbook_xlsx.cpp
    USES roam::city roam::document
    PRIVATE_USES EXPAT::EXPAT LibArchive::LibArchive Qt6::Core)
