#pragma once

namespace roam::city {
}

namespace roam::zeus {

// Zeus's rules are written in terms of the shared city classes, so they name those unqualified.
using namespace city;

} // namespace roam::zeus
