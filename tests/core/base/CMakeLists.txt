roam_test(base
    SOURCES
        test_fields.cpp
        test_time.cpp)
