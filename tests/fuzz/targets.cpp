#include "tests/fuzz/targets.h"

#include "core/document/document.h"
#include "core/io/files.h"
#include "core/registry/built_in_registry.h"
#include "tests/support/files.h"
#include "tests/support/test.h"

namespace roam::fuzz {
namespace {

Scenario sampleScenario(const std::string& path)
{
    return test::must(readDocument({builtInRegistry(), test::dataFile(path)}));
}

} // namespace

std::vector<Target> allTargets()
{
    std::vector<Target> all;
    for (const std::vector<Target>& some :
         {documentTargets(), tiledTargets(), sailTargets(), experimentTargets(), textTargets(),
          zeusTargets(), caesarTargets(), traceTargets()}) {
        all.insert(all.end(), some.begin(), some.end());
    }
    return all;
}

void require(bool condition, std::source_location where)
{
    if (!condition) {
        qFatal("%s:%u: this does not hold", where.file_name(), where.line());
    }
}

std::string sample(const std::string& path)
{
    return test::must(readFile(path.starts_with(":/") ? path : test::dataFile(path), mebibyte));
}

std::string fileHolding(std::string_view bytes)
{
    static const test::Scratch scratch;
    return scratch.write("input", QByteArrayView(bytes).toByteArray());
}

std::string_view takeUntil(std::string_view& text, char separator)
{
    const std::string_view taken = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(text.size(), taken.size() + 1));
    return taken;
}

const Scenario& smallWorld()
{
    static const Scenario world = sampleScenario("fuzz/world.roam");
    return world;
}

const Scenario& smallChart()
{
    static const Scenario chart = sampleScenario("fuzz/chart.roam");
    return chart;
}

} // namespace roam::fuzz
