#pragma once

/// \file
/// The game's Figure_model_<difficulty>.txt, in which players change walkers' speeds.

#include "core/modules/city/zeus/settings.h"

namespace roam::zeus {

Result<FigureModel> readFigureModel(const std::string& path);

} // namespace roam::zeus
