#pragma once

/// \file
/// The Clipboard seam: how a rectangle of the map is copied, pasted, moved and turned.

#include "core/sim/brush.h"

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
};

class Clipboard {
public:
    virtual ~Clipboard() = default;

    /// The first in the scene's registry that applies to it, or null.
    static const Clipboard* of(const Scene& scene);

    virtual bool appliesTo(const Scene& scene) const = 0;
    virtual std::unique_ptr<Clipping> copy(const Scene& scene, TileRect area) const = 0;
    /// Reads text from the system's clipboard.
    virtual Result<std::unique_ptr<Clipping>> parse(const Scene& scene,
                                                    std::string_view text) const = 0;
    /// The edit that removes all that copy() takes from `area`.
    virtual Command cut(TileRect area) const = 0;
};

} // namespace roam
