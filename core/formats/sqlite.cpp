#include "core/formats/sqlite.h"

#include <QFileInfo>
#include <QUrl>

#include <sqlite3.h>

namespace roam::sqlite {
namespace {

struct Binder {
    sqlite3_stmt* statement;
    int index;

    int operator()(std::int64_t number) const
    {
        return sqlite3_bind_int64(statement, index, number);
    }
    int operator()(std::string_view text) const
    {
        return sqlite3_bind_text64(statement, index, text.data(), text.size(), SQLITE_STATIC,
                                   SQLITE_UTF8);
    }
    int operator()(Blob blob) const
    {
        return sqlite3_bind_blob64(statement, index, blob.bytes.data(), blob.bytes.size(),
                                   SQLITE_STATIC);
    }
};

std::string uriOf(const std::string& path)
{
    const QFileInfo file(QString::fromStdString(path));
    return QUrl::fromLocalFile(file.absoluteFilePath()).toEncoded().toStdString();
}

} // namespace

std::int64_t Row::integer(int column) const
{
    return sqlite3_column_int64(m_statement, column);
}

std::string_view Row::bytes(int column) const
{
    const auto* first = static_cast<const char*>(sqlite3_column_blob(m_statement, column));
    return {first, static_cast<std::size_t>(sqlite3_column_bytes(m_statement, column))};
}

Result<Database> Database::openToRead(const std::string& path)
{
    return open(uriOf(path) + "?immutable=1", SQLITE_OPEN_READONLY).map([](Database&& database) {
        // A view in place of a table could compute for ever.
        sqlite3_db_config(database.m_handle.get(), SQLITE_DBCONFIG_ENABLE_VIEW, 0, nullptr);
        return std::move(database);
    });
}

Result<Database> Database::openToWrite(const std::string& path)
{
    return open(uriOf(path), SQLITE_OPEN_READWRITE);
}

Result<Database> Database::open(const std::string& name, int flags)
{
    sqlite3* handle = nullptr;
    const int code = sqlite3_open_v2(name.c_str(), &handle,
                                     flags | SQLITE_OPEN_URI | SQLITE_OPEN_FULLMUTEX, nullptr);
    Database database;
    database.m_handle.reset(handle, sqlite3_close);
    if (code != SQLITE_OK) {
        return fail(sqlite3_errstr(code));
    }
    return database;
}

Status Database::run(std::string_view sql, std::initializer_list<Parameter> parameters,
                     const std::function<void(const Row&)>& takeRow) const
{
    sqlite3_stmt* statement = nullptr;
    int code = sqlite3_prepare_v2(m_handle.get(), sql.data(), static_cast<int>(sql.size()),
                                  &statement, nullptr);
    const std::unique_ptr<sqlite3_stmt, decltype(&sqlite3_finalize)> owner(statement,
                                                                           sqlite3_finalize);
    int index = 0;
    for (const Parameter& parameter : parameters) {
        code = code == SQLITE_OK ? std::visit(Binder{statement, ++index}, parameter) : code;
    }
    while (code == SQLITE_OK || code == SQLITE_ROW) {
        code = sqlite3_step(statement);
        if (code == SQLITE_ROW && takeRow) {
            takeRow(Row(statement));
        }
    }
    return code == SQLITE_DONE ? Status() : fail(sqlite3_errstr(code));
}

} // namespace roam::sqlite
