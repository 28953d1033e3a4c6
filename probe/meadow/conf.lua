-- SPDX-License-Identifier: MIT-0

function love.conf(settings)
    settings.window.title = "Meadow"
    settings.window.width = 960
    settings.window.height = 540
    settings.modules.audio = false
    settings.modules.joystick = false
    settings.modules.sound = false
end
