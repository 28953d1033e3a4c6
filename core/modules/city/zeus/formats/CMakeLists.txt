roam_library(zeus_formats
    SOURCES
        figure_model.cpp
        zeus_formats.cpp
    USES roam::city roam::document)
add_library(roam::zeus ALIAS roam_zeus_formats)
