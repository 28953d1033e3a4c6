roam_library(world
    SOURCES path_finding.cpp world.cpp
    USES roam::base)
