#include "tests/support/run_cli.h"

#include "core/io/json.h"
#include "tests/support/running_program.h"

namespace roam::test {

Value Outcome::json() const
{
    return parseJson(out.toStdString()).value_or(Value());
}

Outcome runProgram(const QString& name, const std::vector<std::string>& arguments)
{
    RunningProgram program(name, arguments);
    const int status = program.wait();
    return {status, program.out(), program.err()};
}

} // namespace roam::test
