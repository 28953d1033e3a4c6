roam_optimize_lightly()

find_package(CLI11 REQUIRED)

add_executable(roamscope-cli
    advice_output.cpp
    advise_command.cpp
    check_command.cpp
    city_file.cpp
    compare_commands.cpp
    convert_command.cpp
    coverage_command.cpp
    experiment_names.cpp
    info_command.cpp
    main.cpp
    merge_command.cpp
    options.cpp
    output.cpp
    pages_command.cpp
    patrol_table_command.cpp
    problem_warnings.cpp
    run_command.cpp
    sail_command.cpp
    sail_lookups.cpp
    sail_options.cpp
    subcommands.cpp
    sweep_command.cpp
    timed_scenario.cpp)
target_link_libraries(roamscope-cli PRIVATE roam::experiments roam::registry CLI11::CLI11)
