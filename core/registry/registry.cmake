# roam_registry(NAME MODULE...) makes the library roam::NAME, which defines builtInRegistry().
#
# Each module has a library roam::MODULE that defines roam::MODULE::addToRegistry(Registry&). If it
# has a library roam::MODULE_formats too, that defines roam::MODULE::addFormatsToRegistry().
function(roam_registry name)
    set(suffixes "" _formats)
    set(functions addToRegistry addFormatsToRegistry)
    foreach(module IN LISTS ARGN)
        foreach(suffix function IN ZIP_LISTS suffixes functions)
            if(suffix STREQUAL "" OR TARGET roam::${module}${suffix})
                list(APPEND libraries roam::${module}${suffix})
                string(APPEND declarations "namespace ${module} { void ${function}(Registry&); }\n")
                string(APPEND calls "        ${module}::${function}(registry);\n")
            endif()
        endforeach()
    endforeach()
    configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/built_in_registry.cpp.in ${name}.cpp @ONLY)
    # An object, so that the order of a program's libraries does not matter.
    add_library(roam_${name} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
    add_library(roam::${name} ALIAS roam_${name})
    target_link_libraries(roam_${name} PUBLIC roam::experiments ${libraries})
    set_target_properties(roam_${name} PROPERTIES ROAM_MODULES "${ARGN}")
endfunction()
