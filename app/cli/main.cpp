#include "app/cli/picture_command.h"
#include "app/cli/subcommands.h"

#include <csignal>

int main(int argc, char** argv)
{
    using namespace roam::cli;
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN); // A file-size limit is then an error that can be reported.
#endif
    const std::vector<Subcommand> subcommands{
        runCommand(),
        checkCommand(),
        patrolTableCommand(),
        coverageCommand(),
        appealCommand(),
        reportCommand(),
        handedOverPictureCommand(argc, argv),
        designCommand(),
        caesarCommand(),
        adviseCommand(),
        solveCommand(),
        verifyCommand(),
        diffCommand(),
        routeCommand(),
        polarCommand(),
        windCommand(),
        coastCommand(),
        sailCommand(),
        pagesCommand(),
        tuneCommand(),
        infoCommand(),
        convertCommand(),
        sweepCommand(),
        mergeCommand(),
    };
    return dispatch(argc, argv, subcommands);
}
