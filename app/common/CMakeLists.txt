roam_library(common
    SOURCES
        translation.cpp
    USES roam::base Qt6::Core)
