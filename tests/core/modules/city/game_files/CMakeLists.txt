roam_test(game_files
    SOURCES
        test_game_lands.cpp
        test_packed_blocks.cpp
        test_zeus_containers.cpp
        test_zeus_import.cpp
    USES roam::city_fixtures roam::test_game_file)
