roam_library(zeus_formats
    SOURCES
        figure_model.cpp
        zeus_formats.cpp
        zeus_model.cpp
    USES roam::zeus roam::document)
