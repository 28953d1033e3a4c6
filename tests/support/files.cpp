#include "tests/support/files.h"

#include "core/io/files.h"
#include "tests/support/test.h"

namespace roam::test {

std::string dataFile(const std::string& relativePath)
{
    return ROAMSCOPE_SOURCE_DIR "/tests/data/" + relativePath;
}

std::string frozenFile(const std::string& name)
{
    const auto pathIn = [&](const std::string& release) { return dataFile(release + '/' + name); };
    const auto* found = std::ranges::find_if(
        releases, [&](const char* release) { return QFile::exists(asQString(pathIn(release))); });
    return pathIn(found != releases.end() ? *found : releases.back());
}

std::string sharedFile(const std::string& relativePath)
{
    const std::string path = ROAMSCOPE_SOURCE_DIR "/../shared/data/" + relativePath;
    return QFile::exists(QString::fromStdString(path)) ? path : std::string();
}

QList<CsvRow> csvRows(const QString& text)
{
    QStringList lines = text.split('\n', Qt::SkipEmptyParts);
    const QStringList names = lines.isEmpty() ? QStringList() : lines.takeFirst().split(',');
    QList<CsvRow> rows;
    for (const QString& line : lines) {
        const QStringList cells = line.split(',');
        CsvRow& row = rows.emplace_back();
        for (qsizetype i = 0; i < names.size(); ++i) {
            row[names[i]] = cells.value(i);
        }
    }
    return rows;
}

QList<CsvRow> csvFileRows(const std::string& path)
{
    return csvRows(asQString(must(readTextFile(path, 64 * mebibyte))));
}

std::string Scratch::write(const QString& name, const QByteArray& bytes) const
{
    must(writeFile(path(name), bytes.toStdString()));
    return path(name);
}

QByteArray Scratch::read(const QString& name) const
{
    return QByteArray::fromStdString(must(readFile(path(name), 64 * mebibyte)));
}

} // namespace roam::test
