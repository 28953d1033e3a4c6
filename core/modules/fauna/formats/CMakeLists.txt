roam_library(fauna_path_csv
    SOURCES
        path_csv.cpp
    USES roam::fauna roam::io)
