#pragma once

/// \file
/// The Clipboard seam: how a rectangle of the map is copied, pasted, moved and turned.

#include "core/sim/brush.h"
#include "core/sim/text_reading.h"

namespace roam {

/// A copy of what a rectangle of the map holds.
class Clipping {
public:
    virtual ~Clipping() = default;

    /// For the system's clipboard. It may hold less than the clipping does.
    virtual std::string text() const = 0;
    /// Pastes the clipping centred on the pointer, with the stroke's turns and flips. Given
    /// `movedFrom`, the same edit first clears that area.
    virtual Brush pasteBrush(std::optional<TileRect> movedFrom) const = 0;
    /// What pasting does to `scene` that the ghost does not show, such as adding a type.
    virtual std::vector<Message> pasteNotes(const Scene& scene) const = 0;
};

class Clipboard {
public:
    virtual ~Clipboard() = default;

    /// The first in the scene's registry that applies to it, or null.
    static const Clipboard* of(const Scene& scene);

    virtual bool appliesTo(const Scene& scene) const = 0;
    virtual std::unique_ptr<Clipping> copy(const Scene& scene, TileRect area) const = 0;
    /// The edit that removes all that copy() takes from `area`.
    virtual Command cut(TileRect area) const = 0;

    /// Reads text that is to be pasted into `scene`. Unknown signs are no error: they are listed.
    virtual Result<TextReading> read(const Scene& scene, std::string_view text,
                                     const SignAnswers& answers) const = 0;
    /// All that the user may say a sign stands for.
    virtual std::vector<SignChoice> signChoices(const Scene& scene) const = 0;
    /// The scene to give to read() for text that is to become a map of its own.
    virtual Result<Scene> blankScene(const Registry& registry) const = 0;
    /// The text in a file. Fails if the file is damaged, or of a kind that read() is not for.
    virtual Result<TextPages> pagesOf(const Registry& registry, const std::string& path) const = 0;
};

} // namespace roam
