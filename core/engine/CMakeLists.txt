roam_library(engine
    SOURCES
        modules.cpp
        scenario.cpp
        simulation.cpp
    USES roam::sim
    PRIVATE_USES
        Threads::Threads)
