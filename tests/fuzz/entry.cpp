// The entry points that libFuzzer calls. `fuzz --target=NAME CORPUS [FLAG...]` puts that target's
// seeds in the folder CORPUS and runs it. Without a target, it lists the targets.

#include "core/base/random.h"
#include "core/io/files.h"
#include "tests/fuzz/targets.h"
#include "tests/support/test.h"

#include <fmt/core.h>

#include <filesystem>

namespace roam::fuzz {
namespace {

Target chosen;

void choose(std::span<char*> arguments)
{
    for (const Target& target : allTargets()) {
        if (arguments.size() < 3) {
            fmt::print("{}\n", target.name);
        } else if (arguments[1] == fmt::format("--target={}", target.name)) {
            chosen = target;
        }
    }
    if (chosen.run == nullptr) {
        std::fflush(stdout);
        std::_Exit(arguments.size() < 3 ? 0 : 2);
    }
    if (int number = 0; std::filesystem::is_directory(arguments[2])) {
        for (const std::string& seed : chosen.seeds()) {
            test::must(writeFile(fmt::format("{}/seed-{}", arguments[2], ++number), seed));
        }
    }
}

/// Replaces a number with an extreme one. Most of the formats are text, in which mutating bytes
/// seldom produces a boundary value.
bool replaceANumber(std::string& text, RandomStream& random)
{
    static const std::vector<std::string_view> extremes{
        "0",         "-1",         "1",           "0.5",        "63",
        "64",        "65",         "90",          "-90",        "180",
        "255",       "360",        "65535",       "65536",      "1000000",
        "268435455", "2147483647", "-2147483648", "4294967295", "9223372036854775807",
        "1e-9",      "1e-320",     "1e9",         "1e18",       "-9223372036854775808",
        "1e308",     "-1e308"};
    const std::size_t digit =
        text.find_first_of("0123456789", random.below(static_cast<int>(text.size()) + 1));
    if (digit == std::string::npos) {
        return false;
    }
    constexpr std::string_view letters = "0123456789.-";
    const std::size_t start = text.find_last_not_of(letters, digit) + 1;
    text.replace(start, text.find_first_not_of(letters, digit) - start,
                 extremes[random.below(static_cast<int>(extremes.size()))]);
    return true;
}

} // namespace
} // namespace roam::fuzz

// NOLINTBEGIN(readability-identifier-naming)
extern "C" {

std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t max);

/// ecCodes leaks a few hundred bytes on some damaged messages.
const char* __lsan_default_suppressions()
{
    return "leak:libeccodes";
}

int LLVMFuzzerInitialize(const int* argc, char*** argv)
{
    roam::fuzz::choose(std::span(*argv, *argc));
    return 0;
}

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    roam::fuzz::chosen.run({reinterpret_cast<const char*>(data), size});
    return 0;
}

std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t max,
                                    unsigned seed)
{
    roam::RandomStream random{seed};
    std::string text(data, data + size);
    if (random.below(2) == 0 && roam::fuzz::replaceANumber(text, random) && text.size() <= max) {
        std::ranges::copy(text, data);
        return text.size();
    }
    return LLVMFuzzerMutate(data, size, max);
}
}
// NOLINTEND(readability-identifier-naming)
