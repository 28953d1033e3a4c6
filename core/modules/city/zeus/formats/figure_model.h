#pragma once

/// \file
/// The game's Figure_model_<difficulty>.txt, in which players change walkers' speeds.

#include "core/modules/city/views/forms.h"

namespace roam {

Result<city::FigureModel> readFigureModel(const std::string& path);

} // namespace roam
