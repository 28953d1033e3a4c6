roam_test(sail
    SOURCES
        grib_samples.cpp
        regatta.cpp
        test_coast_files.cpp
        test_grib_grids.cpp
        test_race.cpp
        test_router.cpp
        test_sail_commands.cpp
        test_sail_files.cpp
        test_sail_module.cpp
        test_shore.cpp
        test_vectors.cpp
        test_vlm_race.cpp
        test_weather.cpp
    USES ${ECCODES_LIBRARY})
