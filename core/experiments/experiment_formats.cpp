#include "core/experiments/experiment_formats.h"

#include "core/experiments/experiment_file.h"

namespace roam {

const FileFormat& experimentFormat()
{
    static const FileFormat format{.description = msg("an experiment"),
                                   .suffixes = {std::string(experimentSuffix)},
                                   .hasSignature = [](const FileHead& head) {
                                       return head.ownFormat == experimentFormatName;
                                   }};
    return format;
}

const FileFormat& shardFormat()
{
    static const FileFormat format{
        .description = msg("a shard of a sweep"),
        .hasSignature = [](const FileHead& head) { return head.ownFormat == shardFormatName; }};
    return format;
}

void addExperimentFormats(Registry& registry)
{
    registry.add<FileFormat>(experimentFormat());
    registry.add<FileFormat>(shardFormat());
}

} // namespace roam
