roam_test(install SOURCES test_install.cpp)
add_dependencies(test_install man_pages)
target_compile_definitions(test_install PRIVATE
    ROAMSCOPE_CMAKE="${CMAKE_COMMAND}"
    ROAMSCOPE_BUILD_DIR="${PROJECT_BINARY_DIR}"
    ROAMSCOPE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
