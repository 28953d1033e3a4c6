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

namespace roam {

namespace detail {

/// Keeps one copy of each distinct kind, and of the text that it refers to.
template <class Kind>
const Kind& internKind(Kind kind, std::array<std::string_view Kind::*, 3> texts, bool flag)
{
    using Key = std::pair<std::array<std::string, 3>, bool>;
    static std::mutex mutex;
    static std::map<Key, Kind> kinds;

    Key key{{}, flag};
    for (std::size_t i = 0; i < texts.size(); ++i) {
        key.first[i] = kind.*texts[i];
    }
    const std::scoped_lock lock(mutex);
    const auto [entry, isNew] = kinds.try_emplace(std::move(key), kind);
    for (std::size_t i = 0; isNew && i < texts.size(); ++i) {
        entry->second.*texts[i] = entry->first.first[i];
    }
    return entry->second;
}

} // namespace detail

/// The text of `kind` only has to last for this call.
inline const EventKind& intern(const EventKind& kind)
{
    return detail::internKind(kind, {&EventKind::name, &EventKind::label, &EventKind::value},
                              kind.routine);
}

/// The text of `metric` only has to last for this call.
inline const Metric& intern(const Metric& metric)
{
    return detail::internKind(metric, {&Metric::name, &Metric::label, &Metric::unit}, false);
}

} // namespace roam
