#pragma once

/// \file
/// Event kinds and metrics whose names are only known at run time. Logs refer to a kind by its
/// address and can outlive the scene that named it, so intern() keeps each kind for the life of the
/// process, and gives equal kinds the same address. It can be called from any thread.

#include "core/sim/record.h"

#include <array>
#include <map>
#include <mutex>
#include <string>
#include <tuple>

namespace roam {

namespace detail {

/// Keeps one copy of each distinct kind, and of the name that it refers to. Kinds of one name are
/// told apart by the English of their `texts`, and by `flag`.
template <class Kind>
const Kind& internKind(const Kind& kind, const std::array<Message, 2>& texts, bool flag)
{
    using Key = std::tuple<std::string, std::string, std::string, bool, bool>;
    static std::mutex mutex;
    static std::map<Key, Kind> kinds;

    Key key{kind.name, texts[0].english(), texts[1].english(), flag, kind.isRecorded};
    const std::scoped_lock lock(mutex);
    const auto [entry, isNew] = kinds.try_emplace(std::move(key), kind);
    if (isNew) {
        entry->second.name = std::get<0>(entry->first);
    }
    return entry->second;
}

} // namespace detail

/// The name of `kind` only has to last for this call.
inline const EventKind& intern(const EventKind& kind)
{
    return detail::internKind(kind, {kind.label, kind.value}, kind.routine);
}

/// The name of `metric` only has to last for this call.
inline const Metric& intern(const Metric& metric)
{
    return detail::internKind(metric, {metric.label, metric.unit}, false);
}

} // namespace roam
