roam_library(sim
    SOURCES
        assets.cpp
        brush.cpp
        colours.cpp
        command.cpp
        draw_list.cpp
        entity.cpp
        form.cpp
        map_frame.cpp
        module.cpp
        player.cpp
        player_commands.cpp
        scene.cpp
        terrain.cpp
    USES roam::world)
