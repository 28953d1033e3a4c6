-- SPDX-License-Identifier: MIT-0
--
-- A small LÖVE game with a pop-in bug, to try the probe on. Walk with the arrow keys.
--
--     love meadow [--trace FILE] [--wake-radius PIXELS] [--autoplay SECONDS]
--
-- With --autoplay the player walks east for that long, as fast as the machine allows.

package.path = love.filesystem.getSource() .. "/../?.lua;" .. package.path
local roamscope = require("roamscope_probe")

local tile, chunk = 16, 256
local world = {width = 1536, height = 768}
local view = {x = 0, y = 0, width = 480, height = 270}
local stepsPerSecond = 60

-- The bug: this is more than half of the view's height, but less than half of its width.
local options = {["--trace"] = "meadow.trace", ["--wake-radius"] = 200}

local player = {x = 300, y = 384}
local animals, loadedChunks = {}, {}
local probe, steps, lag = nil, 0, 0

local function clamp(number, least, most)
    return math.max(least, math.min(most, number))
end

local function movePlayer()
    local function held(key)
        return love.keyboard.isDown(key) and 1 or 0
    end
    local east = options["--autoplay"] and 1 or held("right") - held("left")
    player.x = clamp(player.x + 1.5 * east, 0, world.width)
    player.y = clamp(player.y + 1.5 * (held("down") - held("up")), 0, world.height)
    view.x, view.y = player.x - view.width / 2, player.y - view.height / 2
end

local function loadChunks()
    for column = math.floor(view.x / chunk), math.floor((view.x + view.width) / chunk) do
        for row = math.floor(view.y / chunk), math.floor((view.y + view.height) / chunk) do
            local key = column .. "," .. row
            if not loadedChunks[key] then
                loadedChunks[key] = true
                probe:event("chunk_load", nil, {column * chunk, row * chunk, chunk, chunk})
            end
        end
    end
end

-- Only an animal that is awake thinks and is drawn. A wolf tires as it chases the player.
local function think(animal)
    local dx, dy = player.x - animal.x, player.y - animal.y
    local distance = math.sqrt(dx * dx + dy * dy)
    animal.awake = distance < tonumber(options["--wake-radius"])
    animal.state = "idle"
    if animal.awake and distance > tile and distance < 120 and animal.stamina > 0 then
        local speed = animal.kind == "wolf" and 1 or -0.75
        animal.state = animal.kind == "wolf" and "chase" or "flee"
        animal.x = animal.x + speed * dx / distance
        animal.y = animal.y + speed * dy / distance
        animal.stamina = animal.stamina - 1
    end
end

local function step()
    probe:frame(steps / stepsPerSecond)
    steps = steps + 1
    local started = love.timer.getTime()
    movePlayer()
    loadChunks()
    for _, animal in ipairs(animals) do
        think(animal)
    end
    probe:metric("think_ms", 1000 * (love.timer.getTime() - started))

    probe:camera(view.x, view.y, view.width, view.height)
    probe:entity("me", "player", player.x, player.y)
    for _, animal in ipairs(animals) do
        probe:entity(animal.id, animal.kind, animal.x, animal.y, animal.awake)
        probe:field(animal.id, "state", animal.state)
        probe:field(animal.id, "stamina", animal.stamina)
    end
end

function love.load(arguments)
    for i = 1, #arguments, 2 do
        options[arguments[i]] = arguments[i + 1]
    end
    probe = assert(roamscope.open(options["--trace"], tile))
    for i = 1, 24 do
        local kind = i % 4 == 1 and "wolf" or "sheep"
        animals[i] = {id = kind .. "-" .. i, kind = kind, stamina = 120,
                      x = 560 + 40 * i, y = 64 + (320 + 233 * (i - 1)) % 640}
    end
end

function love.update(seconds)
    if options["--autoplay"] then
        while steps <= tonumber(options["--autoplay"]) * stepsPerSecond do
            step()
        end
        love.event.quit()
        return
    end
    lag = math.min(lag + seconds * stepsPerSecond, stepsPerSecond)
    while lag >= 1 do
        lag = lag - 1
        step()
    end
end

function love.draw()
    local graphics = love.graphics
    graphics.clear(0.5, 0.66, 0.32)
    graphics.scale(graphics.getWidth() / view.width)
    graphics.translate(-view.x, -view.y)
    graphics.setColor(0.42, 0.58, 0.27)
    for x = 0, world.width, 4 * tile do
        for y = 0, world.height, 4 * tile do
            graphics.rectangle("fill", x, y, 2, 4)
        end
    end
    for _, animal in ipairs(animals) do
        if animal.awake then
            local shade = animal.kind == "wolf" and 0.25 or 0.95
            graphics.setColor(shade, shade, shade)
            graphics.ellipse("fill", animal.x, animal.y, 7, 5)
        end
    end
    graphics.setColor(0.84, 0.37, 0)
    graphics.circle("fill", player.x, player.y, 6)
end

function love.quit()
    probe:close()
end
