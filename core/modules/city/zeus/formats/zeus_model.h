#pragma once

#include "core/modules/city/zeus/plan/settings_form.h"

namespace roam::zeus {

/// Reads the text of one of the game's Zeus_Model files.
Result<ModelFile> parseZeusModel(std::string_view text);
Result<ModelFile> readZeusModel(const std::string& path);

} // namespace roam::zeus
