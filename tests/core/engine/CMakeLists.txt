roam_test(engine
    SOURCES test_breakpoints.cpp test_conformance.cpp test_governor.cpp
    test_recording.cpp test_timeline.cpp)
