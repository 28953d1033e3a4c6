-- SPDX-License-Identifier: MIT-0
--
-- A small LÖVE game with a pop-in bug, to try the probe on. Walk with the arrow keys.
--
--     love meadow [--trace FILE] [--wake-radius PIXELS] [--autoplay SECONDS] [--speed N]
--
-- With --autoplay the player walks east for that long, and the game then quits. --speed makes it run
-- N times as fast.

package.path = love.filesystem.getSource() .. "/../?.lua;" .. package.path
local roamscope = require("roamscope_probe")
local level = require("level")

local tile, chunk = level.tile, 256
local sprites = {sheep = 18, wolf = 19, player = 20}
local view = {x = 0, y = 0, width = 480, height = 270}
local stepsPerSecond = 60

-- The bug: this is more than half of the view's height, but less than half of its width.
local options = {["--trace"] = "meadow.trace", ["--wake-radius"] = 200, ["--speed"] = 1}

local player
local animals, loadedChunks = {}, {}
local probe, steps, lag = nil, 0, 0

local function move(body, dx, dy)
    if level.isFree(body.x + dx, body.y + dy) then
        body.x, body.y = body.x + dx, body.y + dy
    end
end

local function movePlayer()
    local function held(key)
        return love.keyboard.isDown(key) and 1 or 0
    end
    local east = options["--autoplay"] and 1 or held("right") - held("left")
    move(player, 1.5 * east, 0)
    move(player, 0, 1.5 * (held("down") - held("up")))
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
        move(animal, speed * dx / distance, speed * dy / distance)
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
    local map = love.filesystem.getSource() .. "/meadow.tmx"
    probe = assert(roamscope.open(options["--trace"], tile, map))
    for _, object in ipairs(level.objects) do
        if object.type == "player" then
            player = {x = object.x, y = object.y}
        elseif object.type == "spawn" then
            animals[#animals + 1] = {id = object.name .. "-" .. #animals + 1, kind = object.name,
                                     x = object.x, y = object.y, stamina = 120}
        end
    end
end

function love.update(seconds)
    local lastStep = (tonumber(options["--autoplay"]) or math.huge) * stepsPerSecond
    lag = lag + math.min(seconds, 0.25) * stepsPerSecond * tonumber(options["--speed"])
    while lag >= 1 and steps <= lastStep do
        lag = lag - 1
        step()
    end
    if steps > lastStep then
        love.event.quit()
    end
end

function love.draw()
    local function drawBody(kind, body)
        level.drawTile(sprites[kind] or sprites.sheep, body.x - tile / 2, body.y - tile / 2)
    end
    love.graphics.scale(love.graphics.getWidth() / view.width)
    love.graphics.translate(-view.x, -view.y)
    level.draw()
    for _, animal in ipairs(animals) do
        if animal.awake then
            drawBody(animal.kind, animal)
        end
    end
    drawBody("player", player)
end

function love.quit()
    probe:close()
end
