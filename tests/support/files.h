#pragma once

#include <QByteArray>
#include <QList>
#include <QMap>
#include <QString>
#include <QTemporaryDir>

#include <array>
#include <string>

namespace roam::test {

/// The path of a file under tests/data.
std::string dataFile(const std::string& relativePath);

/// The folders under tests/data that hold what each release promises to keep.
inline constexpr std::array releases{"release-1", "release-2"};
/// The path of the sample of that name in the first release that has one.
std::string frozenFile(const std::string& name);

/// The path of someone else's file under ../shared/data, or nothing where that is absent.
std::string sharedFile(const std::string& relativePath);

/// The rows of a plain CSV text, each by its header's names.
using CsvRow = QMap<QString, QString>;
QList<CsvRow> csvRows(const QString& text);
QList<CsvRow> csvFileRows(const std::string& path);

/// A folder that goes away with the test.
class Scratch {
public:
    std::string path(const QString& name) const { return m_folder.filePath(name).toStdString(); }
    /// Makes a file and gives its path.
    std::string write(const QString& name, const QByteArray& bytes) const;
    QByteArray read(const QString& name) const;

private:
    QTemporaryDir m_folder;
};

} // namespace roam::test

/// Declares `variable` as the path of a shared file, or skips the test.
#define ROAM_SHARED_FILE(variable, relativePath)                                                   \
    const std::string variable = roam::test::sharedFile(relativePath);                             \
    if ((variable).empty()) {                                                                      \
        QSKIP("the reference files in ../shared are absent");                                      \
    }
