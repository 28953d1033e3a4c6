#include "tests/support/run_cli.h"

#include "core/formats/json.h"

#include <QCoreApplication>
#include <QProcess>

namespace roam::test {

Value Outcome::json() const
{
    return parseJson(out.toStdString()).value_or(Value());
}

Outcome runProgram(const QString& name, const std::vector<std::string>& arguments)
{
    QStringList words;
    for (const std::string& argument : arguments) {
        words << QString::fromStdString(argument);
    }
    QProcess process;
    // With a modifier Qt makes a true fork, which ThreadSanitizer can follow and its vfork not.
    process.setChildProcessModifier([] {});
    process.start(QCoreApplication::applicationDirPath() + '/' + name, words);
    const bool ended = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

} // namespace roam::test
