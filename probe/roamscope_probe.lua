-- SPDX-License-Identifier: MIT-0
--
-- Copyright 2026 The Roamscope authors
--
-- Permission is hereby granted, free of charge, to any person obtaining a copy of this software and
-- associated documentation files (the "Software"), to deal in the Software without restriction,
-- including without limitation the rights to use, copy, modify, merge, publish, distribute,
-- sublicense, and/or sell copies of the Software, and to permit persons to whom the Software is
-- furnished to do so.
--
-- THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR IMPLIED, INCLUDING BUT
-- NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY, FITNESS FOR A PARTICULAR PURPOSE AND
-- NONINFRINGEMENT. IN NO EVENT SHALL THE AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM,
-- DAMAGES OR OTHER LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
-- OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE SOFTWARE.

-- Writes a game's run as a trace for Roamscope. It needs only Lua's standard library.
-- Unlike the rest of Roamscope it is under the licence above, so a closed game may include it.
--
--     local probe = assert(require("roamscope_probe").open("play.trace", 16, "forest.tmx"))
--     -- In every frame:
--     probe:frame(seconds)
--     probe:camera(left, top, 480, 270)
--     probe:entity("wolf-7", "wolf", wolf.x, wolf.y, wolf.awake)
--     probe:field("wolf-7", "hp", wolf.hp)
--     -- At the end:
--     probe:close()
--
-- Report everything in every frame: only what has changed is written. A text is cut after 4,096
-- bytes.

local Probe = {}
Probe.__index = Probe

local characters = {
    "^[\194-\223][\128-\191]",
    "^\224[\160-\191][\128-\191]",
    "^\237[\128-\159][\128-\191]",
    "^[\225-\236\238\239][\128-\191][\128-\191]",
    "^\240[\144-\191][\128-\191][\128-\191]",
    "^\244[\128-\143][\128-\191][\128-\191]",
    "^[\241-\243][\128-\191][\128-\191][\128-\191]",
}

-- The character at `at` as JSON holds it, and its length. A byte that is not UTF-8 is written as
-- Latin-1.
local function escapedCharacter(text, at)
    local byte = text:byte(at)
    if byte >= 32 and byte < 128 and byte ~= 34 and byte ~= 92 then
        return string.char(byte), 1
    end
    for _, pattern in ipairs(characters) do
        local character = text:match(pattern, at)
        if character then
            return character, #character
        end
    end
    return string.format("\\u%04x", byte), 1
end

local function jsonText(value)
    local text = tostring(value)
    if #text <= 4096 and not text:find('[^ -~]') and not text:find('["\\]') then
        return '"' .. text .. '"'
    end
    local parts, at = {}, 1
    while at <= math.min(#text, 4096) do
        local part, length = escapedCharacter(text, at)
        parts[#parts + 1] = part
        at = at + length
    end
    return '"' .. table.concat(parts) .. '"'
end

local function jsonNumber(number)
    if number == nil or number ~= number or math.abs(number) == math.huge then
        return "null"
    end
    -- Fifteen digits would round the largest numbers up to infinity.
    local printed = string.format(math.abs(number) > 1e308 and "%.17g" or "%.15g", number)
    return (printed:gsub("[^0-9e+-]+", ".")) -- The locale chooses the decimal mark.
end

local function jsonRect(x, y, width, height)
    local numbers = {jsonNumber(x), jsonNumber(y), jsonNumber(width), jsonNumber(height)}
    return "[" .. table.concat(numbers, ",") .. "]"
end

local function jsonValue(value)
    if type(value) == "boolean" then
        return tostring(value)
    end
    return (value == nil or type(value) == "number") and jsonNumber(value) or jsonText(value)
end

local function isSame(a, b)
    return a == b or (a ~= a and b ~= b)
end

local function addRow(probe, members)
    probe.lines[#probe.lines + 1] = probe.rowStart .. members .. "}\n"
end

-- After a failure nothing more is written, so the trace never has a gap in it.
local function flush(probe)
    if #probe.lines > 0 then
        probe.hasFailed = probe.hasFailed or not probe.file:write(table.concat(probe.lines))
        probe.lines = {}
    end
end

-- Nil for an entity that has gone in this instant, since "gone" ends a whole instant.
local function find(probe, id)
    local entity = probe.entities[id]
    if not entity and not probe.goneIds[id] then
        entity = {idMember = '"id":' .. jsonText(id), awake = true, fields = {}}
        probe.entities[id] = entity
    end
    return entity
end

-- Replaces the file. `unitsPerTile` is how many of the game's units make a tile of the map.
-- Gives nil and the reason if the file cannot be written.
local function open(path, unitsPerTile, map)
    local file, reason = io.open(path, "wb")
    if not file then
        return nil, reason
    end
    file:setvbuf("no") -- A buffer would write parts of lines.
    local header = '{"format":"roamscope-trace","version":1,"units_per_tile":'
        .. jsonNumber(unitsPerTile or 1) .. (map and ',"map":' .. jsonText(map) or "") .. "}\n"
    local probe = {file = file, lines = {header}, microseconds = 0, entities = {}, goneIds = {}}
    setmetatable(probe, Probe):frame(0)
    return probe
end

-- Gives whether all was written.
function Probe:close()
    flush(self)
    return self.file:close() == true and not self.hasFailed
end

-- Writes the last frame's lines, and starts a frame at this many seconds from the start of the
-- play. A time before the last one counts as the last one.
function Probe:frame(seconds)
    flush(self)
    -- Rounded down, so that a frame at 1/60 s belongs to tick 1 and not to tick 2.
    local microseconds = seconds > 0 and seconds < 1e12 and math.floor(seconds * 1e6 + 1e-3) or 0
    if microseconds > self.microseconds then
        self.microseconds = microseconds
        self.goneIds = next(self.goneIds) ~= nil and {} or self.goneIds
    end
    self.rowStart = string.format('{"t":%.0f.%06.0f,', math.floor(self.microseconds / 1e6),
        self.microseconds % 1e6)
end

function Probe:camera(x, y, width, height)
    local last = self.lastCamera
    if not (last and isSame(last[1], x) and isSame(last[2], y) and isSame(last[3], width)
            and isSame(last[4], height)) then
        self.lastCamera = {x, y, width, height}
        addRow(self, '"camera":' .. jsonRect(x, y, width, height))
    end
end

-- The player's kind is "player". An entity is awake unless `awake` is false.
function Probe:entity(id, kind, x, y, awake)
    local entity = find(self, id)
    if not entity then
        return
    end
    awake = awake ~= false
    local changes = ""
    if kind ~= nil and kind ~= entity.kind then
        entity.kind = kind
        changes = ',"kind":' .. jsonText(kind)
    end
    if not (isSame(entity.x, x) and isSame(entity.y, y)) then
        entity.x, entity.y = x, y
        changes = changes .. ',"x":' .. jsonNumber(x) .. ',"y":' .. jsonNumber(y)
    end
    if awake ~= entity.awake then
        entity.awake = awake
        changes = changes .. ',"awake":' .. tostring(awake)
    end
    if changes ~= "" then
        addRow(self, entity.idMember .. changes)
    end
end

-- The id can be used again from the next frame.
function Probe:gone(id)
    local entity = self.entities[id]
    if entity then
        self.entities[id] = nil
        self.goneIds[id] = true
        addRow(self, entity.idMember .. ',"gone":true')
    end
end

-- `value` is a number, a boolean or a string, or nil to remove the field. A field must not be
-- called t, id, kind, x, y, awake, gone, camera, event or metric.
function Probe:field(id, name, value)
    local entity = find(self, id)
    if entity and not isSame(entity.fields[name], value) then
        entity.fields[name] = value
        addRow(self, entity.idMember .. "," .. jsonText(name) .. ":" .. jsonValue(value))
    end
end

-- Any of the last four may be nil. `rect` is {x, y, width, height}.
function Probe:event(name, id, rect, value, text)
    addRow(self, '"event":' .. jsonText(name)
        .. (id and ',"id":' .. jsonText(id) or "")
        .. (rect and ',"rect":' .. jsonRect(rect[1], rect[2], rect[3], rect[4]) or "")
        .. (value and ',"value":' .. jsonNumber(value) or "")
        .. (text and ',"text":' .. jsonText(text) or ""))
end

function Probe:metric(name, value)
    addRow(self, '"metric":' .. jsonText(name) .. ',"value":' .. jsonNumber(value))
end

return {open = open}
