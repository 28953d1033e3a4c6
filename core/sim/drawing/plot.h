#pragma once

/// \file
/// Plots and tables as data. A module says what to show; `app/plots` draws it.

#include "core/sim/drawing/colours.h"
#include "core/sim/view_context.h"

#include <functional>

namespace roam {

struct Axis {
    Message label; ///< With its unit: "Reach (tiles)".
    /// Fitted to the data when not given.
    std::optional<std::pair<double, double>> range;
    bool wholeNumbers = false;
    bool reversed = false;
    /// Names for the positions 0, 1, 2... in place of numbers.
    std::vector<Message> categories;
};

struct Series {
    enum class Kind {
        Line,   ///< Through the points in their order.
        Steps,  ///< A line that holds each value until the next x.
        Bars,   ///< From 0 up to each point. Several series stand side by side.
        Points, ///< Unjoined.
        Areas,  ///< Filled polygons.
    };
    /// In a Line or Areas, this point separates one piece from the next.
    static constexpr Point gap{std::numeric_limits<double>::quiet_NaN(),
                               std::numeric_limits<double>::quiet_NaN()};

    Message name; ///< For the legend; left out of it when empty.
    Kind kind = Kind::Line;
    Colour colour;
    std::vector<Point> points; ///< Some thousands at most: they are drawn many times a second.
    bool dashed = false;
};

struct Table {
    /// A number, a flag, a user's text, or a phrase to be translated.
    struct Cell {
        Cell() = default;
        template <std::convertible_to<Value> T>
        Cell(T plain) : value(std::move(plain))
        {
        }
        Cell(const Message& phrase) : value(phrase.english()), text(phrase) {}
        Cell(const char* literal) = delete;

        bool operator==(const Cell&) const = default;

        Value value;  ///< What is sorted and exported.
        Message text; ///< If not empty, it is shown in place of the value.
    };
    using Row = std::vector<Cell>;

    std::vector<Message> columns; ///< With their units.
    std::vector<Row> rows;
    std::vector<EntityId> entities; ///< What a click on each row selects; may be empty.
    /// In place of `rows`, for a long table that changes often: it makes the row of each of
    /// `entities` when that is needed, and so must own what it reads.
    std::function<Row(std::size_t)> makeRow;

    std::size_t rowCount() const { return makeRow ? entities.size() : rows.size(); }
    Row rowAt(std::size_t index) const { return makeRow ? makeRow(index) : rows[index]; }
};

struct Plot {
    Message title; ///< May say whose figures these are.
    Axis x;
    Axis y;
    std::vector<Series> series;
    /// For maps: how long one unit of y is drawn, in units of x.
    std::optional<double> aspect;
    /// The x axis is simulated seconds. The window shows it in the document's own units, with the
    /// time cursor and the shared time zoom.
    bool overTime = false;
    /// Offered beside the series, or shown alone where there are none.
    std::optional<Table> table;
    /// Shown when there is nothing to draw, and says what to do: "Place a fountain by a road".
    Message emptyHint;
};

struct PlotSource {
    std::string id; ///< Unique across modules.
    Message title;
    bool openByDefault = false;
    /// Called several times a second while the plot is in view.
    std::function<Plot(const ViewContext&)> build;
    /// In place of `build`: recorded metrics of one unit, drawn over time.
    std::vector<const Metric*> metrics;
    /// Describes a current problem whose cost this plot shows, and is empty if there is none. The
    /// window shows the warning and raises the plot.
    std::function<Message(const ViewContext&)> warning;
    /// For `metrics` that count over a period: what each has counted since its last sample.
    std::function<std::vector<double>(const ViewContext&)> unsampled;
    /// The plot opens while an entity of one of these kinds is selected.
    std::vector<const EntityKind*> subjects;
    bool isWide = false; ///< It needs more width than most, as a table does.
};

} // namespace roam
