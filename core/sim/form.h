#pragma once

/// \file
/// Editable settings as data. The inspector builds its widgets from these.

#include "core/sim/command.h"

#include <functional>

namespace roam {

/// One value of a Choice or MultiChoice parameter.
struct Choice {
    std::string id; ///< What scripts and experiments call it; it never changes.
    Message label;

    bool operator==(const Choice&) const = default;
};

/// A value that the user can enter: its type, its limits and what it is now.
struct Parameter {
    enum class Kind {
        Integer,
        Real,
        Flag,
        Choice,
        MultiChoice,
        Text,
        File,
        Colour, ///< Text such as "#a08060".
        Tile,   ///< Text that names a tile of the game's own art, as for Figure::Tile, or is empty.
    };

    std::string id; ///< Unique within its form: "speed_value".
    Message label;
    Kind kind = Kind::Text;
    Value value; ///< For a Choice, the id of one of `choices`; for a MultiChoice, a list of them.
    Message unit;
    double min = 0;
    double max = 0;
    int decimals = 0;
    std::vector<Choice> choices;
    Message fileFilter; ///< "Polars (*.pol *.csv)"
    Message tip;
};

/// A parameter of the design, which an edit changes.
struct Setting : Parameter {
    /// The edit that gives the setting a new value, or why the value cannot be used.
    std::function<Result<Command>(const Value&)> change;
    bool alwaysLive = false; ///< Logged at the cursor even in Design mode.

    static Setting integer(std::string id, Message label, int value, int min, int max,
                           std::function<Command(int)> change);
    static Setting real(std::string id, Message label, double value, double min, double max,
                        int decimals, std::function<Command(double)> change);
    static Setting flag(std::string id, Message label, bool value,
                        std::function<Command(bool)> change);
    /// `change` is given the index of the choice.
    static Setting choice(std::string id, Message label, std::vector<Choice> choices,
                          std::size_t chosen, std::function<Command(std::size_t)> change);
    /// A script may give one name in place of a list.
    static Setting multiChoice(std::string id, Message label, std::vector<Choice> choices,
                               const std::vector<std::string>& chosen,
                               std::function<Command(std::vector<std::string>)> change);
    static Setting text(std::string id, Message label, const std::string& value,
                        std::function<Result<Command>(const std::string&)> change);
    static Setting file(std::string id, Message label, const std::string& path, Message filter,
                        std::function<Result<Command>(const std::string&)> change);

    Setting ofKind(Kind other) &&; ///< For a kind whose value is text.
    Setting withUnit(Message name) &&;
    Setting withTip(Message sentence) &&;
    Setting live() &&;
};

struct Button {
    Message label;
    Command command;
};

struct Form {
    /// The settings from `first` on are shown as a table, row by row.
    struct Grid {
        std::size_t first = 0;
        std::vector<Message> columns;

        bool operator==(const Grid&) const = default;
    };

    std::string id; ///< "city.building"
    Message title;
    std::vector<Setting> settings;
    std::vector<Button> buttons;
    std::optional<Grid> grid;
    bool isDesignOnly = false; ///< Its edits apply from the start even in Live mode.
};

} // namespace roam
