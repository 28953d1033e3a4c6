roam_library(tide
    SOURCES rate_solver.cpp tide_module.cpp
    USES roam::sim)

roam_library(tide_formats
    SOURCES formats/tide_formats.cpp
    USES roam::tide roam::document)
