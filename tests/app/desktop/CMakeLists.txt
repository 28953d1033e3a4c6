roam_library(test_driver
    SOURCES
        driver.cpp
        driver_input.cpp
        driver_map.cpp
        driver_readouts.cpp
    USES roam::desktop roam::test_support)

roam_test(desktop GUI BY_CLASS
    SOURCES
        test_advisor_panel.cpp
        test_city_planner.cpp
        test_debug_my_game.cpp
        test_debugger_habits.cpp
        test_direct_editing.cpp
        test_editing.cpp
        test_experiments.cpp
        test_far_edits.cpp
        test_first_steps.cpp
        test_french.cpp
        test_frozen_home.cpp
        test_habits.cpp
        test_keys.cpp
        test_killed_saves.cpp
        test_latest_job_worker.cpp
        test_moved_files.cpp
        test_my_blocks.cpp
        test_open_world.cpp
        test_open_my_city.cpp
        test_open_zeus_files.cpp
        test_other_files.cpp
        test_paste_block.cpp
        test_plan_a_block.cpp
        test_plots.cpp
        test_race_designer.cpp
        test_random_input.cpp
        test_recovery.cpp
        test_route_a_boat.cpp
        test_saving.cpp
        test_small_screen.cpp
        test_their_design.cpp
        test_their_world.cpp
        test_tick_rate_limiter.cpp
        test_tiled_map.cpp
        test_time_travel.cpp
        test_trace_window.cpp
        test_users_text.cpp
        test_walker_debugger.cpp
        test_workspaces.cpp
    USES roam::test_driver roam::test_game_file Qt6::Svg)
add_dependencies(test_desktop roamscope roamscope-cli)
target_compile_definitions(test_desktop PRIVATE ROAMSCOPE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

find_package(Python3 REQUIRED)
add_test(NAME translations
    COMMAND Python3::Interpreter -B ${PROJECT_SOURCE_DIR}/resources/translations/update.py
        --check --lupdate $<TARGET_FILE:Qt6::lupdate>)

# Once on a real X server too: the offscreen platform has no window system to get wrong.
find_program(XVFB_RUN xvfb-run)
if(XVFB_RUN)
    add_test(NAME desktop_on_x11
        COMMAND ${XVFB_RUN} -a -s "-screen 0 1600x900x24" $<TARGET_FILE:test_desktop> TestFirstSteps)
    add_test(NAME desktop_keyboards
        COMMAND ${XVFB_RUN} -a -n 200 -s "-screen 0 1600x900x24" $<TARGET_FILE:test_desktop>
            TestKeys realKeyboardsReachEveryKey)
    set_tests_properties(desktop_on_x11 desktop_keyboards PROPERTIES
        ENVIRONMENT "QT_QPA_PLATFORM=xcb;ROAMSCOPE_TEST_DISPLAY=1" TIMEOUT 900)
endif()
