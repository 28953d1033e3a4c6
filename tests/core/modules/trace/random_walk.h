#pragma once

#include "core/base/random.h"
#include "tests/core/modules/trace/played.h"

#include <map>

namespace roam::test {

/// A player and some animals who wander over 100 x 100 tiles, at 4 units a tile. Some animals come
/// and go, and the camera shows 24 x 16 tiles round the player.
struct RandomWalk {
    static constexpr int size = 100;

    struct Frame {
        Tick tick = 0;
        Point player;                 ///< In tiles, as are the animals.
        std::map<int, Point> animals; ///< By number.
    };

    std::vector<Frame> frames;
    QByteArray bytes;

    explicit RandomWalk(std::uint64_t seed)
    {
        RandomStream random{seed};
        const auto anywhere = [&] {
            return Point{random.below(400) / 4.0, random.below(400) / 4.0};
        };
        const auto moved = [](Point from, Point step) {
            return Point{std::clamp(from.x + step.x, 0.0, size - 0.25),
                         std::clamp(from.y + step.y, 0.0, size - 0.25)};
        };
        const auto stride = [&] {
            return Point{random.between(-2, 2) / 4.0, random.between(-2, 2) / 4.0};
        };
        Frame now{.player = {50, 50}};
        Point heading;
        QByteArrayList rows;
        for (int step = 0; step < 200; ++step, now.tick += 3) {
            const QByteArray t = "{`t`: " + QByteArray::number(step / 20.0);
            const auto place = [&](const QByteArray& id, Point at) {
                rows << t + ", " + id + ", `x`: " + QByteArray::number(4 * at.x) +
                            ", `y`: " + QByteArray::number(4 * at.y) + '}';
            };
            heading = step % 40 == 0 ? stride() : heading;
            now.player = moved(now.player, heading);
            place("`id`: `me`, `kind`: `player`", now.player);
            rows << t + ", `camera`: [" + QByteArray::number(4 * now.player.x - 48) + ", " +
                        QByteArray::number(4 * now.player.y - 32) + ", 96, 64]}";
            for (int number = 1; number <= 60; ++number) {
                const QByteArray id = "`id`: `deer-" + QByteArray::number(number) + '`';
                const bool exists = now.animals.contains(number);
                const Point at = exists ? moved(now.animals[number], stride()) : anywhere();
                const bool isFar = (at - now.player).length() > 20;
                if (exists && random.below(400) == 0) {
                    now.animals.erase(number);
                    rows << t + ", " + id + ", `gone`: true}";
                } else if (step == 0 || (exists ? random.below(3) == 0 : isFar)) {
                    place(id + ", `kind`: `deer`", now.animals[number] = at);
                }
            }
            frames.push_back(now);
        }
        bytes = traceOf(rows).replace(R"("version": 1)", R"("version": 1, "units_per_tile": 4)");
    }

    /// An empty map for it, with fauna and streaming.
    static Scenario map() { return must(newTileWorld(size, size, {"fauna", "streaming"})); }
};

} // namespace roam::test
