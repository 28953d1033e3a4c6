roam_library(zeus_formats
    SOURCES
        figure_model.cpp
    USES roam::city roam::io)
