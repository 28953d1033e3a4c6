roam_library(fauna_formats
    SOURCES
        path_csv.cpp
    USES roam::fauna roam::io)
