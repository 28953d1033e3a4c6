#pragma once

/// \file
/// What a Clipboard makes of text that a person or another program wrote, in a form that the window
/// can show and ask about.

#include "core/sim/drawing/colours.h"
#include "core/sim/scene.h"

#include <functional>
#include <map>

namespace roam {

class Clipping;

/// The user's word on what signs mean: the id of a SignChoice for each SignReading::key.
using SignAnswers = std::map<std::string, std::string>;

/// Something that a sign can stand for.
struct SignChoice {
    std::string id;
    Message label;
};

/// How one letter or word of the text was read.
struct SignReading {
    enum class Source { Unknown, Answer, Text };
    /// A key that starts so is for this text alone, and its answer is not to be remembered.
    static constexpr std::string_view onceOnly = "once:";

    std::string sign;   ///< As it is written, with the legend's name for it: "Q = quarry".
    std::string key;    ///< The same for every spelling of it.
    std::string choice; ///< Empty if it is unknown.
    Source source = Source::Unknown;
    int cells = 0;
};

/// A plan of what was read, from above, with the rows and columns of the text.
struct Sketch {
    enum class Kind { Ground, Building, Guess, LeftOut };

    struct Part {
        TileRect tiles;
        Kind kind = Kind::Ground;
        Colour colour;
        Message label;
        std::string mark; ///< If not empty, it is drawn in place of the label.
    };

    int width = 0;
    int height = 0;
    std::vector<Part> parts; ///< From back to front.
};

struct TextReading {
    /// How much map there is round what was read.
    enum class Room { AsWritten, Ample };

    std::shared_ptr<const Clipping> clipping;
    /// Makes a new map that holds it, with the settings that the text gives.
    std::function<Scene(Room)> newMap;
    /// Whether the user should see it first, because something was guessed or is unknown.
    bool needsReview = false;
    bool isEmpty = false;
    bool isLoneBlock = false;   ///< It is small, and says nothing of a map round it.
    Message summary;            ///< "8 × 5 tiles, 8 buildings"
    std::vector<Message> notes; ///< All that was guessed, added or left out.
    std::vector<SignReading> signs;
    Sketch sketch;
};

/// The text of a file, or of each sheet of a workbook.
struct TextPages {
    struct Page {
        std::string name;
        std::string text;
    };

    std::vector<Page> pages;
    std::size_t likeliest = 0; ///< The page that holds the most.
    std::vector<Message> notes;
};

} // namespace roam
