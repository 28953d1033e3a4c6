roam_test(sail
    SOURCES
        regatta.cpp
        test_race.cpp
        test_sail_commands.cpp
        test_sail_files.cpp
        test_sail_module.cpp
        test_shore.cpp
        test_vectors.cpp
        test_vlm_race.cpp
    USES ${ECCODES_LIBRARY})
