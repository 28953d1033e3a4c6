#include "app/cli/subcommands.h"

namespace roam::cli {

Option fileOption(std::string& file)
{
    return {"FILE", "", "A document, layout text, or example:NAME", &file, true};
}

Option jsonOption(bool& json)
{
    return {"--json", "", "Print JSON, for scripts", &json};
}

} // namespace roam::cli
