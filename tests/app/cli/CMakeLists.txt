roam_test(cli
    SOURCES
        test_commands.cpp
        test_frozen_calls.cpp
        test_map_cases.cpp
        test_no_lost_work.cpp
        test_picture.cpp
        test_route_command.cpp
        test_sailing_cases.cpp
        test_sweep_commands.cpp
        test_track_output.cpp
    USES Qt6::Gui)
add_dependencies(test_cli roamscope)
