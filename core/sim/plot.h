#pragma once

/// \file
/// Plots and tables as data. A module says what to show; `app/plots` draws it.

#include "core/sim/colours.h"
#include "core/sim/view_context.h"

#include <functional>

namespace roam {

struct Axis {
    std::string label; ///< With its unit: "Reach (tiles)".
    /// Fitted to the data when not given.
    std::optional<std::pair<double, double>> range;
    bool wholeNumbers = false;
    bool reversed = false;
    /// Names for the positions 0, 1, 2... in place of numbers.
    std::vector<std::string> categories;
};

struct Series {
    enum class Kind {
        Line,   ///< Through the points in their order.
        Steps,  ///< A line that holds each value until the next x.
        Bars,   ///< From 0 up to each point. Several series stand side by side.
        Points, ///< Unjoined.
        Areas,  ///< Filled polygons.
    };
    /// In a Line or Areas, parts one piece from the next.
    static constexpr Point gap{std::numeric_limits<double>::quiet_NaN(),
                               std::numeric_limits<double>::quiet_NaN()};

    std::string name; ///< For the legend; left out of it when empty.
    Kind kind = Kind::Line;
    Colour colour;
    std::vector<Point> points; ///< Some thousands at most: they are drawn many times a second.
    bool dashed = false;
};

struct Table {
    std::vector<std::string> columns; ///< With their units.
    std::vector<Value::List> rows;
    std::vector<EntityId> entities; ///< What a click on each row selects; may be empty.
};

struct Plot {
    std::string title; ///< May say whose figures these are.
    Axis x;
    Axis y;
    std::vector<Series> series;
    /// For maps: how long one unit of y is drawn, in units of x.
    std::optional<double> aspect;
    /// The x axis is simulated seconds: it shows the time cursor, and a click moves that.
    bool overTime = false;
    /// Offered beside the series, or shown alone where there are none.
    std::optional<Table> table;
    /// Shown when there is nothing to draw, and says what to do: "Place a fountain by a road".
    std::string emptyHint;
};

struct PlotSource {
    std::string id; ///< Unique across modules.
    std::string title;
    bool openByDefault = false;
    /// Called several times a second while the plot is in view.
    std::function<Plot(const ViewContext&)> build;
    /// In place of `build`: recorded metrics of one unit, drawn over time.
    std::vector<const Metric*> metrics;
    /// Says what is wrong, while something is that this plot shows the cost of. The window then
    /// gives the warning and brings the plot up.
    std::function<std::string(const ViewContext&)> warning;
};

} // namespace roam
