roam_library(world
    SOURCES
        block_source.cpp
        block_cache.cpp
        climate.cpp
        generator.cpp
        layer.cpp
        load_queue.cpp
        overview.cpp
        path_finding.cpp
        world.cpp
    USES roam::base)
