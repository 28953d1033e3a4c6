roam_test(experiments
    SOURCES
        test_factor_values.cpp
        test_sweep.cpp)
