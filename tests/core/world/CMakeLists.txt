roam_test(world
    SOURCES
        test_generator.cpp
        test_layers.cpp
        test_path_finding.cpp)
