#pragma once

/// \file
/// What `polar`, `wind`, `coast` and `sail` share.

#include "app/cli/options.h"
#include "core/modules/sail/race/boat.h"

namespace roam::cli {

inline constexpr const char* polarHelp = "A polar file, or cruiser, racer or trimaran";

/// The names from `first` on, as an option's choices.
template <NamedEnum Enum>
std::vector<std::string> choicesOf(Enum first)
{
    const auto names = namesOf(first);
    return {names.begin() + static_cast<int>(first), names.end()};
}

/// `name` is one of those.
template <NamedEnum Enum>
Enum chosen(const std::string& name)
{
    return fromValue<Enum>(name).value();
}

/// Takes the options' values one after another, and keeps the first fault with its option.
class Reading {
public:
    template <class T>
    T operator()(std::string_view option, Result<T> value)
    {
        if (!value && status) {
            status = fail(option.empty() ? value.error() : value.error().under(option));
        }
        return value ? std::move(*value) : T();
    }

    Status status;
};

Option interpolationOption(std::string& name);
Option ruleOption(std::string& name);

/// With no name, the best that is installed.
Result<std::shared_ptr<const sail::Coast>> coastNamed(const Assets& assets,
                                                      const std::optional<std::string>& name);
/// A file, or the name of a built-in polar.
std::string polarPath(const std::string& given);

void warnOfPolar(const sail::Polar& polar, const std::string& file);
void warnIfPastTable(const sail::Polar& polar, double twsKn);
void warnOfCurrents(const sail::Forecast& forecast, const std::string& file);
void warnOfCover(sail::Cover cover, const sail::Forecast& forecast, UtcSeconds time);

} // namespace roam::cli
