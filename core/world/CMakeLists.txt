roam_library(world
    SOURCES
        block_cache.cpp
        block_source.cpp
        climate.cpp
        generator.cpp
        layer.cpp
        load_queue.cpp
        overview.cpp
        path_finding.cpp
        world.cpp
    USES roam::base)
