roam_library(engine
    SOURCES
        modules.cpp
        scenario.cpp
        simulation.cpp
    USES roam::sim
    PRIVATE_USES
        roam::fauna
        roam::streaming
        Threads::Threads)
