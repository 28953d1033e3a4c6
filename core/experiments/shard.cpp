#include "core/experiments/shard.h"

#include "core/base/range.h"
#include "core/base/text.h"
#include "core/experiments/experiment_formats.h"
#include "core/io/csv.h"
#include "core/io/files.h"
#include "core/io/format_mark.h"
#include "core/io/json.h"

#include <roamscope_config.h>

namespace roam {
namespace {

constexpr std::int64_t maxShardBytes = 1024 * mebibyte;

struct SavedHeading {
    std::string format{shardFormatName};
    int version = shardVersion;
    std::string share;
    SweepIdentity sweep;

    static void fields(auto& self, auto& visit)
    {
        visit({"format"}, self.format);
        visit({"version"}, self.version);
        visit({"shard"}, self.share);
        visit({"release"}, self.sweep.release);
        visit({"fingerprint"}, self.sweep.fingerprint);
        visit({"runs"}, self.sweep.runs);
        visit({"columns"}, self.sweep.columns);
    }
};

/// `isLastLine` says that the file has nothing after this line.
Result<Shard> parseHeading(std::string_view line, bool isLastLine)
{
    const Result<Value> json = parseJson(line);
    if (!json && isLastLine && (line.empty() || line.starts_with('{'))) {
        return fail(msg("the shard is cut off before its first run"));
    }
    return checkFormat(json.value_or(Value()), shardFormatName, msg("shard"), shardVersion)
        .and_then([&] { return fromValue<SavedHeading>(*json); })
        .and_then([](SavedHeading&& saved) {
            return checkWithin(saved.sweep.runs, 1, maxRuns, "runs")
                .and_then([&] { return ShardIndex::parse(saved.share); })
                .map([&](ShardIndex share) { return Shard{std::move(saved.sweep), share}; });
        });
}

Status addRow(const Value& line, Shard& shard)
{
    if (std::ssize(shard.rows) == shard.fullSize()) {
        return fail(msg("shard %1 goes on after its last run", shard.share.text()));
    }
    const std::int64_t run = shard.share.runAt(std::ssize(shard.rows));
    const auto* cells = line.as<Value::List>();
    if (cells == nullptr || cells->empty() || cells->size() != shard.sweep.columns.size() ||
        cells->front() != Value(run)) {
        return fail(plural("shard %1 is damaged: expected run %2, with %n value(s)",
                           shard.sweep.columns.size(), shard.share.text(), run));
    }
    shard.rows.push_back(*cells);
    return {};
}

struct ShardFile {
    std::string path;
    Shard shard;

    bool goesWith(const ShardFile& other) const
    {
        return shard.sweep == other.shard.sweep && shard.share.count == other.shard.share.count;
    }
};

/// A file from the largest group of matching shards. The others are checked against it, so that a
/// foreign shard is the one reported even when it comes first.
const ShardFile& fileOfLargestGroup(const std::vector<ShardFile>& files)
{
    std::vector<std::pair<const ShardFile*, int>> groups;
    for (const ShardFile& file : files) {
        const auto group = std::ranges::find_if(
            groups, [&](const auto& each) { return file.goesWith(*each.first); });
        ++(group != groups.end() ? *group : groups.emplace_back(&file, 0)).second;
    }
    return *std::ranges::max_element(groups, {}, [](auto group) { return group.second; })->first;
}

Status checkBelongs(const Shard& shard, const ShardFile& reference)
{
    const std::string name = shard.share.text();
    const SweepIdentity& wanted = reference.shard.sweep;
    if (shard.sweep.release != wanted.release) {
        return fail(msg("shard %1 is foreign: it was made by Roamscope %2, and %3 by %4", name,
                        shard.sweep.release, reference.path, wanted.release));
    }
    if (shard.sweep != wanted) {
        return fail(msg("shard %1 is foreign: it is of another experiment or map than %2", name,
                        reference.path));
    }
    if (shard.share.count != reference.shard.share.count) {
        return fail(msg("shard %1 is foreign: %2 is of a split into %3", name, reference.path,
                        reference.shard.share.count));
    }
    if (std::ssize(shard.rows) < shard.fullSize()) {
        return fail(plural("shard %1 is cut off: it has %2 of its %n run(s)", shard.fullSize(),
                           name, shard.rows.size()));
    }
    return {};
}

Status checkNoneMissing(const std::map<std::int64_t, ShardFile*>& byNumber, std::int64_t count)
{
    constexpr std::size_t maxNamed = 20;
    std::vector<Message> missing;
    for (ShardIndex share{1, count}; share.number <= count; ++share.number) {
        if (!byNumber.contains(share.number)) {
            missing.push_back(verbatim(share.text()));
        }
    }
    if (missing.size() > maxNamed) {
        missing[maxNamed] = msg("and %1 more", missing.size() - maxNamed);
        missing.resize(maxNamed + 1);
    }
    if (missing.size() == 1) {
        return fail(msg("shard %1 is missing", missing.front()));
    }
    return missing.empty() ? Status() : fail(msg("shards %1 are missing", join(missing)));
}

Result<Shard> mergeFiles(std::vector<ShardFile> files)
{
    const ShardFile& reference = fileOfLargestGroup(files);
    std::map<std::int64_t, ShardFile*> byNumber;
    for (ShardFile& file : files) {
        if (const Status status = checkBelongs(file.shard, reference); !status) {
            return fail(status.error().inFile(file.path));
        }
        if (const auto [first, isNew] = byNumber.emplace(file.shard.share.number, &file); !isNew) {
            return fail(Error{msg("shard %1 is given twice: it is also in %2",
                                  file.shard.share.text(), first->second->path)}
                            .inFile(file.path));
        }
    }
    const std::int64_t count = reference.shard.share.count;
    return checkNoneMissing(byNumber, count).map([&] {
        Shard whole{reference.shard.sweep};
        for (std::int64_t index = 0; index < whole.sweep.runs; ++index) {
            whole.rows.push_back(std::move(byNumber[index % count + 1]->shard.rows[index / count]));
        }
        return whole;
    });
}

} // namespace

SweepIdentity SweepIdentity::of(const Sweep& sweep)
{
    return {ROAMSCOPE_VERSION, hashText(sweep.fingerprint()), sweep.runCount(), sweep.columns()};
}

std::string shardHeading(const Shard& shard)
{
    return jsonLine(toValue(SavedHeading{.share = shard.share.text(), .sweep = shard.sweep})) +
           '\n';
}

std::string shardLine(const RunRow& row)
{
    return jsonLine(row) + '\n';
}

Result<Shard> parseShard(std::string_view text)
{
    int lineNumber = 0;
    const auto nextLine = [&] {
        std::string_view line;
        while (line.empty() && !text.empty()) {
            const std::size_t end = std::min(text.find('\n'), text.size() - 1) + 1;
            line = trimmed(text.substr(0, end));
            text.remove_prefix(end);
            ++lineNumber;
        }
        return line;
    };
    const std::string_view heading = nextLine();
    Result<Shard> shard = parseHeading(heading, text.empty());
    for (std::string_view line = nextLine(); shard && !line.empty(); line = nextLine()) {
        const Result<Value> json = parseJson(line);
        if (!json && text.empty()) {
            break;
        }
        if (const Status status = addRow(json.value_or(Value()), *shard); !status) {
            return fail(status.error().under(msg("line %1", lineNumber)));
        }
    }
    return shard;
}

Result<Shard> mergeShards(const std::vector<std::string>& paths)
{
    std::vector<ShardFile> files;
    for (const std::string& path : paths) {
        Result<Shard> shard = readTextFile(path, maxShardBytes).and_then(parseShard);
        if (!shard) {
            return fail(shard.error().inFile(path));
        }
        files.push_back({path, std::move(*shard)});
    }
    return files.empty() ? fail(msg("no shard is given")) : mergeFiles(std::move(files));
}

std::string resultsCsv(const std::vector<std::string>& columns, std::span<const RunRow> rows)
{
    std::string text = csvRow(Value::List(columns.begin(), columns.end()));
    for (const RunRow& row : rows) {
        text += csvRow(row);
    }
    return text;
}

} // namespace roam
