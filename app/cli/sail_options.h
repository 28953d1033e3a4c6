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

/// The value of an option, whose `name` must be one of choicesOf().
template <NamedEnum Enum>
Enum chosen(const std::string& name)
{
    return fromValue<Enum>(name).value();
}

/// Takes the options' values one after another, and keeps the first error with its option.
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

/// Loads the coast of that resolution or, with no name, the finest that is installed.
Result<std::shared_ptr<const sail::Coast>> coastNamed(const Assets& assets,
                                                      const std::optional<std::string>& name);
/// The path to load for `given`, which is a file or the name of a built-in polar.
std::string polarPath(const std::string& given);

/// Reads GRIB files. Those with wind become the weather's forecast, and the others its currents.
Status takeGribFiles(const Assets& assets, const std::vector<std::string>& paths,
                     sail::Weather& weather);
/// When the forecast begins or, with built-in wind, the currents.
std::optional<UtcSeconds> firstTimeOf(const sail::WindField& weather);

void warnOfPolar(const sail::Polar& polar, const std::string& file);
void warnIfPastTable(const sail::Polar& polar, double twsKn);
void warnOfCurrentCover(sail::Cover cover, const sail::Forecast& forecast, UtcSeconds time);
void warnOfCover(sail::Cover cover, const sail::Forecast& forecast, UtcSeconds time);

} // namespace roam::cli
