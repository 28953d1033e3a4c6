roam_test(tiled
    SOURCES
        test_convert.cpp
        test_tiled_limits.cpp
        test_tiled_peer.cpp
        test_tiled_reading.cpp
        test_tiled_roles.cpp)
