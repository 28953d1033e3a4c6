roam_library(render
    SOURCES
        icons.cpp
        projection.cpp
    USES roam::sim Qt6::Gui
    PRIVATE_USES Qt6::Svg)
