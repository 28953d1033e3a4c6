# The dependency rule. A wrong link stops the configuration, and a wrong include the build.
include(check_links.cmake)
check_links(${PROJECT_SOURCE_DIR}/core)
check_links(${PROJECT_SOURCE_DIR}/app)

get_target_property(qt_headers Qt6::Core INTERFACE_INCLUDE_DIRECTORIES)
list(FILTER qt_headers INCLUDE REGEX "/QtCore$")
cmake_path(GET qt_headers PARENT_PATH qt_headers)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS
    ${PROJECT_SOURCE_DIR}/core/*.cpp ${PROJECT_SOURCE_DIR}/core/*.h
    ${PROJECT_SOURCE_DIR}/app/*.cpp ${PROJECT_SOURCE_DIR}/app/*.h)
add_custom_command(OUTPUT includes.checked
    COMMAND ${CMAKE_COMMAND} -D ROOT=${PROJECT_SOURCE_DIR} -D QT_HEADERS=${qt_headers}
        -P ${CMAKE_CURRENT_SOURCE_DIR}/check_includes.cmake
    COMMAND ${CMAKE_COMMAND} -E touch includes.checked
    DEPENDS ${sources} check_includes.cmake rule.cmake
    COMMENT "Checking the dependency rule"
    VERBATIM)
add_custom_target(dependency_rule DEPENDS includes.checked)
add_dependencies(roamscope dependency_rule)
add_dependencies(roamscope-cli dependency_rule)

roam_test(architecture SOURCES test_dependency_rule.cpp)
target_compile_definitions(test_architecture PRIVATE
    ROAMSCOPE_CMAKE="${CMAKE_COMMAND}"
    ROAMSCOPE_RULE_DIR="${CMAKE_CURRENT_SOURCE_DIR}"
    ROAMSCOPE_QT_HEADERS="${qt_headers}")
