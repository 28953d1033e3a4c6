add_subdirectory(base)
add_subdirectory(world)
add_subdirectory(sim)
add_subdirectory(city)
add_subdirectory(fauna)
add_subdirectory(streaming)

add_subdirectory(engine)
add_subdirectory(formats)
