roam_test(render GUI
    SOURCES test_ground.cpp test_overlays.cpp test_sprites.cpp
    USES roam::render)
