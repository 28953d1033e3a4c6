roam_test(streaming
    SOURCES
        test_streaming.cpp USES roam::streaming)
