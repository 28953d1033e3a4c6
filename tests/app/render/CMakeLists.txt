roam_test(render GUI
    SOURCES
        test_ground.cpp
        test_overlays.cpp
        test_sprite_painting.cpp
        test_sprites.cpp
        test_tiled_art.cpp
    USES roam::io roam::render)
