roam_test(fauna
    SOURCES
        test_behaviour.cpp
        test_fauna_module.cpp
        test_pages_command.cpp
        test_paging.cpp
        test_pop_in.cpp
        test_wildlife.cpp
    USES roam::fauna_path_csv)
