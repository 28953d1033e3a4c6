#pragma once

#include "core/sim/block_maker.h"

namespace roam::city {

const BlockMaker& cityBlockMaker();

} // namespace roam::city
