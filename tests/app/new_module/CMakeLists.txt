# A program of its own, because it has its own list of modules.
roam_test(new_module GUI
    SOURCES
        test_new_module.cpp
        tide_module.cpp
    USES roam::test_driver)
