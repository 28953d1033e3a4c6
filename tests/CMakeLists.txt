find_package(Qt6 REQUIRED COMPONENTS Test)

# Before the flags below, so that benchmarks are compiled like the code that they measure.
add_subdirectory(bench)

roam_optimize_lightly()
add_subdirectory(support)
add_custom_target(core_tests)

# One program for each folder under test, holding several test classes: linking is the slow part.
# GUI tests get a QApplication on the offscreen platform. With BY_CLASS each class is a test of its
# own, such as desktop.TestKeys, so that the cores share a long program.
function(roam_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "GUI;BY_CLASS" "REGISTRY" "SOURCES;USES")
    if(NOT arg_REGISTRY)
        set(arg_REGISTRY roam::registry)
    endif()
    add_executable(test_${name} ${arg_SOURCES})
    set_target_properties(test_${name} PROPERTIES AUTOMOC ON)
    target_link_libraries(test_${name} PRIVATE ${arg_USES} roam::test_support
        $<IF:$<BOOL:${arg_GUI}>,roam::gui_test_main,roam::core_test_main> ${arg_REGISTRY})
    add_dependencies(test_${name} roamscope-cli)
    if(arg_BY_CLASS)
        set(tests "")
        foreach(source IN LISTS arg_SOURCES)
            file(STRINGS ${source} classes REGEX "^ROAM_TEST\\(")
            list(TRANSFORM classes REPLACE "ROAM_TEST\\((.*)\\)" "\\1")
            foreach(class IN LISTS classes)
                add_test(NAME ${name}.${class} COMMAND test_${name} ${class})
                list(APPEND tests ${name}.${class})
            endforeach()
        endforeach()
    else()
        add_test(NAME ${name} COMMAND test_${name})
        set(tests ${name})
    endif()
    set_tests_properties(${tests} PROPERTIES TIMEOUT $<IF:$<CONFIG:Debug>,7200,1800>)
    if(CMAKE_CURRENT_SOURCE_DIR MATCHES "/tests/core/")
        add_dependencies(core_tests test_${name})
        set_tests_properties(${tests} PROPERTIES LABELS core)
    endif()
endfunction()

# Each folder with a CMakeLists.txt mirrors the one of the same name under core or app.
file(GLOB test_lists CONFIGURE_DEPENDS core/*/CMakeLists.txt core/modules/*/CMakeLists.txt
    app/*/CMakeLists.txt)
foreach(test_list IN LISTS test_lists)
    cmake_path(GET test_list PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()

add_subdirectory(architecture)
add_subdirectory(fuzz)
