-- SPDX-License-Identifier: MIT-0
--
-- Reads and draws meadow.tmx. It knows only as much of Tiled's format as that file uses.

local level = {tile = 16, layers = {}, objects = {}}

local text = assert(love.filesystem.read("meadow.tmx"))
level.columns = tonumber(text:match('<map .- width="(%d+)"'))
level.rows = tonumber(text:match('<map .- height="(%d+)"'))
for cells in text:gmatch('<data encoding="csv">(.-)</data>') do
    local layer = {}
    for gid in cells:gmatch("%d+") do
        layer[#layer + 1] = tonumber(gid)
    end
    level.layers[#level.layers + 1] = layer
end
for attributes in text:gmatch("<object (.-)>") do
    local object = {}
    for name, value in attributes:gmatch('(%w+)="(.-)"') do
        object[name] = tonumber(value) or value
    end
    level.objects[#level.objects + 1] = object
end

function level.isFree(x, y)
    for _, wall in ipairs(level.objects) do
        if wall.type == "wall" and x >= wall.x and x < wall.x + wall.width
            and y >= wall.y and y < wall.y + wall.height then
            return false
        end
    end
    return x >= 0 and x < level.columns * level.tile and y >= 0 and y < level.rows * level.tile
end

local art = love.graphics.newImage("meadow.png")
art:setFilter("nearest")
local quad = love.graphics.newQuad(0, 0, level.tile, level.tile, art)

function level.drawTile(gid, x, y)
    local id, tile = gid - 1, level.tile
    quad:setViewport(id % 8 * tile, math.floor(id / 8) * tile, tile, tile)
    love.graphics.draw(art, quad, x, y)
end

function level.draw()
    for _, layer in ipairs(level.layers) do
        for i, gid in ipairs(layer) do
            if gid > 0 then
                local column, row = (i - 1) % level.columns, math.floor((i - 1) / level.columns)
                level.drawTile(gid, column * level.tile, row * level.tile)
            end
        end
    end
end

return level
