#include "core/sail/track.h"

namespace roam::sail {
namespace {

constexpr Tick minute = 60 * ticksPerSecond;
constexpr Tick day = minute * 60 * 24;

/// Only the last piece is ever edited, so copies go on sharing all the others.
template <class Item>
void append(std::vector<Shared<std::vector<Item>>>& pieces, const Item& item)
{
    constexpr std::size_t pieceSize = 64;
    if (pieces.empty() || pieces.back()->size() == pieceSize) {
        pieces.emplace_back().edit().reserve(pieceSize);
    }
    pieces.back().edit().push_back(item);
}

} // namespace

void Track::Past::keep(const Fix& fix)
{
    append(fixes, fix);
    ++fixCount;
}

void Track::Past::thin()
{
    // Each penalty but the first needs an order, so they alone cannot fill the track.
    const std::vector<Shared<std::vector<Fix>>> all = std::exchange(fixes, {});
    fixCount = 0;
    stride *= 2;
    std::size_t index = 0;
    for (const Shared<std::vector<Fix>>& piece : all) {
        for (const Fix& fix : *piece) {
            if (index++ % 2 == 0 || fix.isPenalty) {
                keep(fix);
            }
        }
    }
}

void Track::Past::note(const Fix& fix)
{
    if (log.empty() || fix.tick - log.back()->back().tick >= minute) {
        append(log, {fix.tick, fix.lochNm});
    }
}

void Track::archive(std::vector<Fix>& recent)
{
    Past& past = m_past.edit();
    for (const Fix& fix : std::span(recent).first(leastRecent)) {
        if ((past.offered++ & (past.stride - 1)) == 0 || fix.isPenalty) {
            past.keep(fix);
        }
        past.note(fix);
    }
    if (past.fixCount > mostOld) {
        past.thin();
    }
    if (past.log.size() > 1 && past.log[1]->front().tick < recent.back().tick - day) {
        past.log.erase(past.log.begin());
    }
    recent.erase(recent.begin(), recent.begin() + leastRecent);
}

double Track::lochHoursBefore(Tick now, int hours) const
{
    const Tick tick = now - minute * 60 * hours;
    std::optional<Reading> before;
    std::optional<Reading> after;
    const auto look = [&](const auto& readings) {
        const auto next = std::ranges::partition_point(
            readings, [&](const auto& reading) { return reading.tick <= tick; });
        if (next != readings.begin()) {
            before = {next[-1].tick, next[-1].lochNm};
        }
        if (next != readings.end() && !after) {
            after = {next->tick, next->lochNm};
        }
    };
    for (const Shared<std::vector<Reading>>& piece : m_past->log) {
        look(*piece);
    }
    look(*m_recent);
    if (!before || !after) {
        return before.value_or(after.value_or(Reading())).lochNm;
    }
    return std::lerp(before->lochNm, after->lochNm,
                     static_cast<double>(tick - before->tick) /
                         static_cast<double>(after->tick - before->tick));
}

} // namespace roam::sail
