roam_test(trace
    SOURCES
        test_probes.cpp
        test_trace_commands.cpp
        test_trace_following.cpp
        test_trace_reading.cpp
        test_trace_replay.cpp
        test_what_if.cpp
    USES roam::fauna roam::trace_formats)
target_compile_definitions(test_trace PRIVATE ROAMSCOPE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_test(NAME probe_is_c99
    COMMAND ${CMAKE_C_COMPILER} -std=c99 -pedantic-errors -Wall -Wextra -Wconversion -Werror
        -fsyntax-only -include ${PROJECT_SOURCE_DIR}/probe/roamscope_probe.h -x c /dev/null)
