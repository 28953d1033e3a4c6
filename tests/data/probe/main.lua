-- Makes the same calls as TestProbes::writtenInC().

package.path = love.filesystem.getSource() .. "/../../../probe/?.lua;" .. package.path

function love.load(arguments)
    local probe = assert(require("roamscope_probe").open(arguments[1], 0.5, "level 1.tmx"))
    for frame = 0, 5 do
        probe:frame(frame / 60)
        probe:camera(0, 0, 10, 10)
        if frame == 4 then
            probe:gone("w1")
            probe:event("howl", "w1", {1, 2, 3, 4}, 1e-7, "loud")
            probe:metric("ms", math.huge)
        end
        probe:entity("w1", "wolf", frame < 2 and 1.25 or 3, 0.5, frame > 0)
        probe:field("w1", "hp", frame < 3 and 12 or 0 / 0)
        probe:field("w1", "angry", true)
        probe:field("w1", "says", '"é\\\n\233')
    end
    love.event.quit(probe:close() and 0 or 1)
end
