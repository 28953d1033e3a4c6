add_subdirectory(render)
add_subdirectory(cli)
