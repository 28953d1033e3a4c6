#include "core/engine/modules.h"
#include "core/modules/city/city_module.h"
#include "core/modules/fauna/fauna_module.h"
#include "core/modules/sail/sail_module.h"
#include "core/modules/streaming/streaming_module.h"

namespace roam {

const std::vector<const Module*>& allModules()
{
    static const std::vector<const Module*> modules{
        &city::cityModule(),
        &sail::sailModule(),
        &fauna::faunaModule(),
        &streaming::streamingModule(),
    };
    return modules;
}

} // namespace roam
