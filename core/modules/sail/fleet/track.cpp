#include "core/modules/sail/fleet/track.h"

namespace roam::sail {
namespace {

constexpr Tick minute = 60 * ticksPerSecond;
constexpr Tick day = minute * 60 * 24;

/// Adds items to a list of pieces. Only the last piece is ever edited, so copies go on sharing all
/// the others.
template <class Item>
class Appender {
public:
    explicit Appender(std::vector<CopyOnWrite<std::vector<Item>>>& pieces) : m_pieces(pieces) {}

    void add(const Item& item)
    {
        if (m_last == nullptr || m_last->size() == pieceSize) {
            if (m_pieces.empty() || m_pieces.back()->size() == pieceSize) {
                m_pieces.emplace_back().edit().reserve(pieceSize);
            }
            m_last = &m_pieces.back().edit();
        }
        m_last->push_back(item);
    }

private:
    static constexpr std::size_t pieceSize = 64;

    std::vector<CopyOnWrite<std::vector<Item>>>& m_pieces;
    std::vector<Item>* m_last = nullptr;
};

} // namespace

void Track::History::addFixes(std::span<const Fix> oldFixes)
{
    Appender kept(fixes);
    for (const Fix& fix : oldFixes) {
        if ((offered++ & (stride - 1)) == 0 || fix.isPenalty) {
            kept.add(fix);
            ++fixCount;
        }
    }
}

void Track::History::thin()
{
    // Penalties are always kept. They cannot fill the track, because a boat needs a new order after
    // each one.
    const std::vector<CopyOnWrite<std::vector<Fix>>> all = std::exchange(fixes, {});
    Appender kept(fixes);
    fixCount = 0;
    stride *= 2;
    std::size_t index = 0;
    for (const CopyOnWrite<std::vector<Fix>>& piece : all) {
        for (const Fix& fix : *piece) {
            if (index++ % 2 == 0 || fix.isPenalty) {
                kept.add(fix);
                ++fixCount;
            }
        }
    }
}

void Track::History::addReadings(std::span<const Fix> oldFixes)
{
    Appender readings(log);
    Tick due = log.empty() ? 0 : log.back()->back().tick + minute;
    for (const Fix& fix : oldFixes) {
        if (fix.tick >= due) {
            readings.add({fix.tick, fix.lochNm});
            due = fix.tick + minute;
        }
    }
}

void Track::archive(Recent& fixes)
{
    History& history = m_history.edit();
    history.addFixes(std::span(fixes).first(minRecent));
    history.addReadings(std::span(fixes).first(minRecent));
    if (history.fixCount > maxOld) {
        history.thin();
    }
    if (history.log.size() > 1 && history.log[1]->front().tick < fixes.back().tick - day) {
        history.log.erase(history.log.begin());
    }
    std::ranges::copy(std::span(fixes).last(minRecent), fixes.begin());
    m_recentCount = minRecent;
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
    for (const CopyOnWrite<std::vector<Reading>>& piece : m_history->log) {
        look(*piece);
    }
    look(recent());
    if (!before || !after) {
        return before.value_or(after.value_or(Reading())).lochNm;
    }
    return std::lerp(before->lochNm, after->lochNm,
                     static_cast<double>(tick - before->tick) /
                         static_cast<double>(after->tick - before->tick));
}

} // namespace roam::sail
