#include "core/document/database.h"

#include "core/document/chunk_table.h"
#include "core/document/document.h"
#include "core/io/files.h"
#include "core/io/json.h"
#include "core/io/paths.h"

#include <fmt/core.h>

#include <utility>

namespace roam {
namespace {

constexpr std::int64_t applicationId = 0x526f616d; // "Roam"

Error asIncompleteDatabase(const Error& error)
{
    return {msg("not a whole Roamscope database: %1", error.cause)};
}

Result<Value> documentIn(const sqlite::Database& database)
{
    std::int64_t application = 0;
    Result<Value> document = fail(msg("it holds no document"));
    return database
        .run("PRAGMA application_id", {},
             [&](const sqlite::Row& row) { application = row.integer(0); })
        .and_then([&] {
            return application == applicationId ? Status() : fail(msg("it is not one of ours"));
        })
        .and_then([&] {
            return database.run(
                "SELECT json FROM document LIMIT 1", {},
                [&](const sqlite::Row& row) { document = parseJson(row.bytes(0)); });
        })
        .map_error(asIncompleteDatabase)
        .and_then([&] { return std::move(document); });
}

Status fillDatabase(const sqlite::Database& database, std::string_view json, const World& world,
                    const Warn& warn)
{
    const std::string mark = fmt::format("PRAGMA application_id = {}", applicationId);
    // A file that fails half way is thrown away, so it needs no journal.
    for (const std::string_view sql :
         std::initializer_list<std::string_view>{"PRAGMA journal_mode = OFF", "BEGIN", mark,
                                                 "CREATE TABLE document (json TEXT NOT NULL)"}) {
        if (Status status = database.run(sql); !status) {
            return status;
        }
    }
    return database.run("INSERT INTO document VALUES (?)", {json})
        .and_then([&] { return writeChunkTable(database, world, warn); })
        .and_then([&] { return database.run("COMMIT"); });
}

Warn withFileName(const std::string& path, const Warn& warn)
{
    return [=](const Message& cause) { warn(Error{cause}.inFile(path).text()); };
}

} // namespace

Result<Scenario> readDatabase(const OpenRequest& file)
{
    const std::string& path = file.path;
    return checkReadable(path).and_then([&] {
        return sqlite::Database::openCopy(path)
            .map_error(asIncompleteDatabase)
            .and_then([&](const sqlite::Database& database) {
                const auto openChunks = [&](const TileRect& map) {
                    return openChunkTable(database, map, withFileName(path, file.warn));
                };
                return documentIn(database).and_then([&](Value&& document) {
                    return scenarioFromFile(std::move(document), file, openChunks);
                });
            })
            .map_error([&](const Error& error) { return error.inFile(path); });
    });
}

Status writeDatabase(const Scenario& scenario, const std::string& path, const Warn& warn)
{
    SplitDocument parts = splitDocument(scenario, folderOf(path));
    const std::string json = jsonText(std::exchange(parts.document, {}));
    return replaceFile(path, [&](const std::string& draft) {
        return sqlite::Database::openToWrite(draft)
            .and_then([&](const sqlite::Database& database) {
                return fillDatabase(database, json, parts.world, withFileName(path, warn));
            })
            .and_then([&] { return sqlite::removeJournals(path); });
    });
}

} // namespace roam
