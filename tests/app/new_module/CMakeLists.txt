# The product with one more module. All that differs is the last word of the registry's list.
add_subdirectory(tide)
get_target_property(modules roam_registry ROAM_MODULES)
roam_registry(registry_with_tide ${modules} tide)

add_executable(roamscope-cli-with-tide ${PROJECT_SOURCE_DIR}/app/cli/main.cpp)
target_link_libraries(roamscope-cli-with-tide PRIVATE roam::cli roam::registry_with_tide)

roam_test(new_module GUI
    SOURCES test_new_module.cpp
    USES roam::test_driver
    REGISTRY roam::registry_with_tide)
add_dependencies(test_new_module roamscope-cli-with-tide)
