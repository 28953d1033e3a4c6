#include "app/cli/output.h"
#include "app/cli/subcommands.h"
#include "core/document/convert.h"
#include "core/registry/built_in_registry.h"

#include <memory>

namespace roam::cli {

Subcommand convertCommand()
{
    const auto files = std::make_shared<std::pair<std::string, std::string>>();
    return {"convert",
            "Write a map in another format, and warn of what that cannot hold",
            "example:polis polis.tmx",
            {{"IN", "", "Any map that Roamscope opens, or example:NAME", &files->first, true},
             {"OUT", "", "A " + mapSuffixList(builtInRegistry()).english() + " file to replace",
              &files->second, true}},
            [files] { return convertFile(builtInRegistry(), files->first, files->second, warn); }};
}

} // namespace roam::cli
