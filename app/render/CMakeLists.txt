roam_library(render
    SOURCES
        art/drawing.cpp
        art/looks.cpp
        art/model.cpp
        art/plants.cpp
        art/scenery.cpp
        furniture.cpp
        ground.cpp
        ground_cache.cpp
        icons.cpp
        labels.cpp
        land.cpp
        map_painter.cpp
        markers.cpp
        pictures.cpp
        pixel_grid.cpp
        projection.cpp
        shapes.cpp
        sprites.cpp
    USES roam::sim Qt6::Gui
    PRIVATE_USES Qt6::Svg)
