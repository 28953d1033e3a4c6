# Every folder here is a module. The programs use those that core/registry lists.
file(GLOB module_lists CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(module_list IN LISTS module_lists)
    cmake_path(GET module_list PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()
