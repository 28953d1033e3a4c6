#include "core/io/sqlite.h"

#include <QFileInfo>
#include <QUrl>

#include <sqlite3.h>

#include <tuple>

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

/// SQLite keeps these beside the real file, not beside a link to it.
QString sideFileOf(const std::string& path, const char* ending)
{
    const QFileInfo file(QString::fromStdString(path));
    return (file.exists() ? file.canonicalFilePath() : file.filePath()) + ending;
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

Result<Database> Database::openCopy(const std::string& path)
{
    // Only a writer can roll a journal back. With no journal, "immutable" leaves none behind.
    const bool isHalfWritten = QFileInfo(sideFileOf(path, "-journal")).size() > 0;
    const bool isPlain = !isHalfWritten && !QFileInfo::exists(sideFileOf(path, "-wal"));
    const Result<Database> source =
        open(uriOf(path) + (isPlain ? "?immutable=1" : ""),
             isHalfWritten ? SQLITE_OPEN_READWRITE : SQLITE_OPEN_READONLY);
    Result<Database> copy =
        source.and_then([](const Database&) { return open("", SQLITE_OPEN_READWRITE); });
    if (!copy) {
        return copy;
    }
    sqlite3* handle = copy->m_handle.get();
    sqlite3_backup* backup = sqlite3_backup_init(handle, "main", source->m_handle.get(), "main");
    const int code = backup != nullptr ? sqlite3_backup_step(backup, -1) : sqlite3_errcode(handle);
    sqlite3_backup_finish(backup);
    if (code != SQLITE_DONE) {
        return fail(code == SQLITE_FULL ? msg("the temporary folder has no room for a copy of it")
                                        : verbatim(sqlite3_errstr(code)));
    }
    // Views are disabled, because one that stands in for a table could run for ever.
    sqlite3_db_config(handle, SQLITE_DBCONFIG_ENABLE_VIEW, 0, nullptr);
    return copy;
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
        return fail(verbatim(sqlite3_errstr(code)));
    }
    constexpr int lockWaitMs = 2000;
    sqlite3_busy_timeout(handle, lockWaitMs);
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
    return code == SQLITE_DONE ? Status() : fail(verbatim(sqlite3_errstr(code)));
}

std::string writeAheadLogOf(const std::string& path)
{
    return sideFileOf(path, "-wal").toStdString();
}

Status removeJournals(const std::string& path)
{
    const QStringList journals{sideFileOf(path, "-journal"), sideFileOf(path, "-wal"),
                               sideFileOf(path, "-shm")};
    const auto exists = [](const QString& journal) { return QFileInfo::exists(journal); };
    if (std::ranges::any_of(journals, exists)) {
        // If this fails, the journals are of no use to the old database either.
        std::ignore = Database::openToWrite(path).and_then(
            [](const Database& old) { return old.run("PRAGMA wal_checkpoint(TRUNCATE)"); });
    }
    for (const QString& journal : journals) {
        if (exists(journal) && !QFile::remove(journal)) {
            return fail(msg("%1 cannot be removed", journal.toStdString()));
        }
    }
    return {};
}

} // namespace roam::sqlite
