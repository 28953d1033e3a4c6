include(registry.cmake)

# Every module of the programs. Those that are due at the same tick run in this order, and menus
# list their file formats in it.
roam_registry(registry
    tiled
    city
    zeus
    caesar3
    sail
    fauna
    streaming
    trace
)
