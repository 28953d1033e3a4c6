roam_test(engine
    SOURCES
        test_breakpoints.cpp
        test_conformance.cpp
        test_live_edits.cpp
        test_pinned_hashes.cpp
        test_recording.cpp
        test_timeline.cpp)
