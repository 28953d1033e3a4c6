#pragma once

/// \file
/// On most frames a walker only moves along between two tile centres. Those *quiet* frames are not
/// run one by one: a walker is left alone until it has more to do, and then catches up.

#include "core/modules/city/zeus/walker.h"

namespace roam::zeus {

/// Enough to cross a tile at the usual speed. A slower walker is woken on the way.
inline constexpr int maxQuietFrames = 14;

/// Where quiet frames lead from one beat of a speed pattern.
struct Coasting {
    /// By offset: how many frames pass before the one that reaches the next centre.
    std::array<std::uint8_t, subdivisionsPerTile> framesBeforeCentre{};
    // By the number of frames.
    std::array<std::uint8_t, maxQuietFrames + 1> subdivisions{};
    std::array<std::uint8_t, maxQuietFrames + 1> beat{};

    static constexpr Coasting from(WalkProgress progress)
    {
        Coasting coasting;
        int walked = 0;
        for (int frames = 0; frames <= maxQuietFrames; ++frames) {
            coasting.subdivisions[frames] = walked;
            coasting.beat[frames] = progress.beat;
            for (int offset = 0; offset + walked < subdivisionsPerTile; ++offset) {
                coasting.framesBeforeCentre[offset] = frames;
            }
            walked += progress.walk();
        }
        return coasting;
    }
};

/// By speed value, then by beat.
inline constexpr auto coastings = [] {
    std::array<std::array<Coasting, SpeedPattern().steps.size()>, speedPatterns.size()> all;
    for (std::size_t speed = 0; speed < all.size(); ++speed) {
        for (std::uint8_t beat = 0; beat < speedPatterns[speed].frames; ++beat) {
            all[speed][beat] =
                Coasting::from({.speedValue = static_cast<std::uint8_t>(speed), .beat = beat});
        }
    }
    return all;
}();

/// How many of a walker's next frames are quiet.
constexpr int quietFramesOf(const Walker& walker)
{
    const WalkProgress& progress = walker.progress;
    const int frames =
        coastings[progress.speedValue][progress.beat].framesBeforeCentre[walker.offset];
    if (walker.phase != Phase::Patrolling) {
        return walker.followsRoute() ? frames : 0;
    }
    if (progress.budget > frames * progress.speedValue) {
        return frames;
    }
    return progress.isSpent() ? 0 : (progress.budget - 1) / progress.speedValue + 1;
}

/// Does a walker's quiet frames, up to the end of the city's frame `frame`.
constexpr void catchUp(Walker& walker, std::int64_t frame)
{
    WalkProgress& progress = walker.progress;
    const Coasting& coasting = coastings[progress.speedValue][progress.beat];
    const auto frames = static_cast<std::uint8_t>(frame - walker.updatedAt);
    walker.updatedAt += frames;
    walker.frame += frames;
    walker.offset += coasting.subdivisions[frames];
    progress.beat = coasting.beat[frames];
    progress.budget -= int{walker.phase == Phase::Patrolling} * frames * progress.speedValue;
}

/// Which walkers are due on each of the next frames: a timing wheel of bit sets, so that those of
/// one frame come out in order.
class WalkerSchedule {
public:
    /// Starts afresh with the walkers that are out, each on its Walker::dueAt.
    void reset(std::span<const Walker> walkers)
    {
        m_wordsPerFrame = (walkers.size() + bitsPerWord - 1) / bitsPerWord;
        m_words.assign(slots * m_wordsPerFrame, 0);
        for (std::size_t index = 0; index < walkers.size(); ++index) {
            if (walkers[index].isOut()) {
                add(index, walkers[index].dueAt);
            }
        }
    }

    void add(std::size_t walker, std::int64_t frame)
    {
        wordsOf(frame)[walker / bitsPerWord] |= std::uint64_t{1} << walker % bitsPerWord;
    }

    /// Takes the walkers of a frame off the schedule, and gives their indices to `step` in small
    /// batches. `step` may add them for later frames.
    void takeDue(std::int64_t frame, const auto& step)
    {
        constexpr std::size_t batchSize = 64;
        std::array<std::uint32_t, batchSize + bitsPerWord> batch;
        std::size_t count = 0;
        const std::span words = wordsOf(frame);
        for (std::size_t word = 0; word < words.size(); ++word) {
            for (std::uint64_t bits = std::exchange(words[word], 0); bits != 0; bits &= bits - 1) {
                batch[count++] = word * bitsPerWord + std::countr_zero(bits);
            }
            if (count >= batchSize || (count > 0 && word + 1 == words.size())) {
                step(std::span(batch).first(std::exchange(count, 0)));
            }
        }
    }

    std::size_t bytes() const { return m_words.size() * sizeof(std::uint64_t); }

private:
    static constexpr std::size_t bitsPerWord = 64;
    static constexpr std::size_t slots = std::bit_ceil(maxQuietFrames + 2U);

    std::span<std::uint64_t> wordsOf(std::int64_t frame)
    {
        return std::span(m_words).subspan(frame % slots * m_wordsPerFrame, m_wordsPerFrame);
    }

    std::size_t m_wordsPerFrame = 0;
    std::vector<std::uint64_t> m_words;
};

} // namespace roam::zeus
