roam_test(sim
    SOURCES
        test_map_frame.cpp
        test_player.cpp
        test_terrain.cpp)
