#pragma once

/// \file
/// Editable settings as data. The inspector builds its widgets from these.

#include "core/sim/command.h"

#include <functional>

namespace roam {

struct Setting {
    enum class Kind { Integer, Real, Flag, Choice, Text, File };

    std::string id; ///< Unique within its form: "speed_value".
    std::string label;
    Kind kind = Kind::Text;
    Value value; ///< For a Choice, one of `choices`.
    /// The edit that gives the setting a new value, or why the value cannot be used.
    std::function<Result<Command>(const Value&)> change;
    std::string unit;
    double min = 0;
    double max = 0;
    int decimals = 0;
    std::vector<std::string> choices;
    std::string fileFilter; ///< "Polars (*.pol *.csv)"
    std::string tip;
    bool alwaysLive = false; ///< Logged at the cursor even in Design mode.

    static Setting integer(std::string id, std::string label, int value, int min, int max,
                           std::function<Command(int)> change);
    static Setting real(std::string id, std::string label, double value, double min, double max,
                        int decimals, std::function<Command(double)> change);
    static Setting flag(std::string id, std::string label, bool value,
                        std::function<Command(bool)> change);
    /// `change` is given the index of the choice.
    static Setting choice(std::string id, std::string label, std::vector<std::string> choices,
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
