#pragma once

/// \file
/// Editable settings as data. The inspector builds its widgets from these.

#include "core/sim/command.h"

#include <functional>

namespace roam {

/// One value of a Choice or MultiChoice parameter.
struct Choice {
    std::string id; ///< What scripts and experiments call it; it never changes.
    std::string label;

    bool operator==(const Choice&) const = default;
};

/// A choice for each of `names`, which serve as both id and label.
std::vector<Choice> choicesNamed(const auto& names)
{
    std::vector<Choice> choices;
    choices.reserve(names.size());
    for (const auto& name : names) {
        choices.push_back({std::string(name), std::string(name)});
    }
    return choices;
}

/// A value that the user can enter: its type, its limits and what it is now.
struct Parameter {
    enum class Kind { Integer, Real, Flag, Choice, MultiChoice, Text, File };

    std::string id; ///< Unique within its form: "speed_value".
    std::string label;
    Kind kind = Kind::Text;
    Value value; ///< For a Choice, the id of one of `choices`; for a MultiChoice, a list of them.
    std::string unit;
    double min = 0;
    double max = 0;
    int decimals = 0;
    std::vector<Choice> choices;
    std::string fileFilter; ///< "Polars (*.pol *.csv)"
    std::string tip;
};

/// A parameter of the design, which an edit changes.
struct Setting : Parameter {
    /// The edit that gives the setting a new value, or why the value cannot be used.
    std::function<Result<Command>(const Value&)> change;
    bool alwaysLive = false; ///< Logged at the cursor even in Design mode.

    static Setting integer(std::string id, std::string label, int value, int min, int max,
                           std::function<Command(int)> change);
    static Setting real(std::string id, std::string label, double value, double min, double max,
                        int decimals, std::function<Command(double)> change);
    static Setting flag(std::string id, std::string label, bool value,
                        std::function<Command(bool)> change);
    /// `change` is given the index of the choice.
    static Setting choice(std::string id, std::string label, std::vector<Choice> choices,
                          std::size_t chosen, std::function<Command(std::size_t)> change);
    static Setting text(std::string id, std::string label, const std::string& value,
                        std::function<Result<Command>(const std::string&)> change);
    static Setting file(std::string id, std::string label, const std::string& path,
                        std::string filter,
                        std::function<Result<Command>(const std::string&)> change);

    Setting withUnit(std::string name) &&;
    Setting withTip(std::string sentence) &&;
    Setting live() &&;
};

struct Button {
    std::string label;
    Command command;
};

struct Form {
    std::string id; ///< "city.building"
    std::string title;
    std::vector<Setting> settings;
    std::vector<Button> buttons;
};

} // namespace roam
