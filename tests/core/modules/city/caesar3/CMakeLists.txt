roam_test(caesar3
    SOURCES
        test_caesar_files.cpp
        test_caesar_planning.cpp
        test_caesar_walkers.cpp
        test_real_saves.cpp
    USES roam::city_fixtures roam::test_game_file)
