roam_optimize_lightly()

find_package(CLI11 REQUIRED)

# Everything but the registry, which the program chooses.
roam_library(cli
    SOURCES
        advice_output.cpp
        advise_command.cpp
        caesar_command.cpp
        check_command.cpp
        city_file.cpp
        compare_commands.cpp
        convert_command.cpp
        coverage_command.cpp
        design_command.cpp
        experiment_names.cpp
        info_command.cpp
        merge_command.cpp
        options.cpp
        output.cpp
        pages_command.cpp
        patrol_table_command.cpp
        picture_command.cpp
        plan_commands.cpp
        problem_warnings.cpp
        route_command.cpp
        run_command.cpp
        sail_command.cpp
        sail_lookups.cpp
        sail_options.cpp
        solve_command.cpp
        subcommands.cpp
        sweep_command.cpp
        timed_scenario.cpp
        track_output.cpp
        tune_command.cpp
    USES roam::experiments
    PRIVATE_USES
        roam::caesar3_formats
        roam::city_formats
        roam::fauna_path_csv
        roam::sail_formats
        roam::tiled_formats
        roam::trace
        roam::zeus
        CLI11::CLI11)

add_executable(roamscope-cli main.cpp)
target_link_libraries(roamscope-cli PRIVATE roam::cli roam::registry)
