roam_test(base SOURCES test_time.cpp)
