#include "app/cli/city_file.h"

#include "app/cli/output.h"
#include "core/base/text.h"
#include "core/city/design.h"
#include "core/formats/open.h"

namespace roam::cli {

Result<Scenario> openCity(const std::string& file)
{
    Result<Scenario> scenario = openScenario(file, warn);
    if (scenario && !scenario->scene.hasModule(city::Design::module)) {
        return fail(Error{"there is no city in it"}.inFile(file));
    }
    return scenario;
}

void warnOfLiveEdits(const Scenario& scenario, const std::string& result)
{
    if (!scenario.inputs.empty()) {
        warn(result + " is that of the design, without its " +
             counted(std::ssize(scenario.inputs), "logged Live edit"));
    }
}

} // namespace roam::cli
