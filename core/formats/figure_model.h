#pragma once

/// \file
/// The game's Figure_model_<difficulty>.txt, in which players change walkers' speeds.

#include "core/city/forms.h"

namespace roam {

Result<city::FigureModel> readFigureModel(const std::string& path);

} // namespace roam
