roam_test(base
    SOURCES
        test_fields.cpp
        test_message.cpp
        test_must.cpp
        test_parallel.cpp
        test_time.cpp)
