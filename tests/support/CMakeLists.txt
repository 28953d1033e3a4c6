roam_library(test_support
    SOURCES
        files.cpp
        random_edits.cpp
        run_cli.cpp
        running_program.cpp
        test.cpp
    USES roam::experiments Qt6::Test)
target_compile_definitions(roam_test_support PRIVATE ROAMSCOPE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

roam_library(core_test_main SOURCES core_main.cpp USES roam::test_support)
roam_library(gui_test_main SOURCES gui_main.cpp USES roam::test_support Qt6::Widgets)

find_package(LibArchive REQUIRED)
roam_library(test_zip SOURCES zip.cpp PRIVATE_USES LibArchive::LibArchive)
roam_library(test_game_file SOURCES caesar_file.cpp zeus_file.cpp USES roam::base)
