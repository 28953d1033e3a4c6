#pragma once

#include "app/render/art/person.h"

#include <span>

namespace roam::render::art::roman {

/// The walkers of Caesar 3, apart from those that share a name and a look with a Greek one.
std::span<const Person> people();

} // namespace roam::render::art::roman
