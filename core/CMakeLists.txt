add_subdirectory(base)
add_subdirectory(world)
add_subdirectory(sim)

add_subdirectory(engine)
add_subdirectory(formats)
