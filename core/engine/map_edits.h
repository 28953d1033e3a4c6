#pragma once

/// \file
/// Edits and tools that concern the whole map, and so every module.

#include "core/sim/module.h"

namespace roam {

/// Several edits as one: all are made, in order, or none.
struct EditBatch {
    static constexpr std::string_view name = "batch";

    struct Part {
        std::string command;
        Value with = Value::Record();

        static void fields(auto& self, auto& visit)
        {
            visit({"command"}, self.command);
            visit(defaulted("with"), self.with);
        }
    };

    std::string title; ///< In English, since documents hold it.
    std::vector<Part> parts;

    Message label() const { return lookUp(title); }
    std::int64_t tileCount() const;
    CheckResult check(const Scene& scene) const;
    void apply(Scene& scene) const;

    static void fields(auto& self, auto& visit)
    {
        visit({"title"}, self.title);
        visit({"parts"}, self.parts);
    }
};

/// The edit that applies a solver's suggestion.
Command commandFor(const Solution& solution);

/// Removes whatever the modules have under the stroke, or in the rectangle that it spans.
Brush eraserBrush(Gesture gesture);

/// Shrinks a box of whole tiles so that it touches none of their neighbours.
inline constexpr double tileInset = 1.0 / 64;

/// What erasing all of `area` would do.
Proposal proposeErase(const Scene& scene, std::span<const Box> area);

/// What dragging a handle would do, as one edit.
Proposal proposeDrag(const Handle& handle, const Scene& scene, const Stroke& stroke);

/// Whether the user may make this edit now: Command::check(), then each Module::checkNewEdit().
CheckResult checkNewEdit(const Scene& scene, const Command& edit);

} // namespace roam
