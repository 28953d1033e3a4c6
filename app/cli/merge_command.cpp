#include "app/cli/output.h"
#include "app/cli/subcommands.h"
#include "core/experiments/shard.h"
#include "core/io/files.h"

namespace roam::cli {
namespace {

struct MergeArguments {
    std::vector<std::string> shards;
    std::optional<std::string> out;
};

Status mergeToCsv(const MergeArguments& arguments)
{
    return checkOutputOption("--out", arguments.out, nullptr, arguments.shards)
        .and_then([&] { return mergeShards(arguments.shards); })
        .and_then([&](const Shard& whole) {
            const std::string csv = resultsCsv(whole.sweep.columns, whole.rows);
            if (arguments.out) {
                return writeFile(*arguments.out, csv);
            }
            print(csv);
            return Status();
        });
}

} // namespace

Subcommand mergeCommand()
{
    const auto arguments = std::make_shared<MergeArguments>();
    return {"merge",
            "Join the shards of a sweep into the CSV that one sweep would have given",
            "*.shard --out results.csv",
            {{"SHARD", "", "Every file that sweep --shard wrote, in any order", &arguments->shards,
              true},
             {"--out", "OUT.csv", "Write here, not to standard output", &arguments->out}},
            [arguments] { return mergeToCsv(*arguments); }};
}

} // namespace roam::cli
