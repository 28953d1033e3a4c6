#include "core/city/module.h"
#include "core/engine/modules.h"
#include "core/fauna/fauna_module.h"
#include "core/sail/sail_module.h"
#include "core/streaming/streaming_module.h"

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
