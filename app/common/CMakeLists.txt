roam_library(common
    SOURCES
        phrasebook.cpp
        translation.cpp
    USES roam::base Qt6::Core)
