#pragma once

#include "core/base/result.h"

#include <cstdint>
#include <memory>
#include <variant>

struct sqlite3;
struct sqlite3_stmt;

namespace roam::sqlite {

struct Blob {
    std::string_view bytes;
};
using Parameter = std::variant<std::int64_t, std::string_view, Blob>;

/// The row that a query has reached. Its data is valid until the next row.
class Row {
public:
    explicit Row(sqlite3_stmt* statement) : m_statement(statement) {}

    std::int64_t integer(int column) const;
    /// Of a text or a blob.
    std::string_view bytes(int column) const;

private:
    sqlite3_stmt* m_statement;
};

/// An open database, which may be used from any thread.
class Database {
public:
    /// A temporary copy that nothing else can change, with what other clients have committed.
    static Result<Database> openCopy(const std::string& path);
    static Result<Database> openToWrite(const std::string& path);

    /// Runs one statement, with a parameter for each `?`.
    Status run(std::string_view sql, std::initializer_list<Parameter> parameters = {},
               const std::function<void(const Row&)>& takeRow = {}) const;

private:
    static Result<Database> open(const std::string& name, int flags);

    std::shared_ptr<sqlite3> m_handle;
};

/// The file in which another client keeps changes that it has not yet moved into the database.
std::string writeAheadLogOf(const std::string& path);

/// Removes the journals of a database that is about to be replaced, since SQLite would apply them
/// to the new one. They are first checkpointed into the old one, so that it stays complete if the
/// replacement fails.
Status removeJournals(const std::string& path);

} // namespace roam::sqlite
