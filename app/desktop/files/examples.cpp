#include "app/desktop/files/examples.h"

#include <QCoreApplication>
#include <QHash>

namespace roam::desktop {
namespace {

struct Examples {
    Q_DECLARE_TR_FUNCTIONS(Examples)
};

} // namespace

QString exampleNote(const QString& file)
{
    const QHash<QString, QString> notes{
        {"example:brest-race",
         Examples::tr("Five boats beat out of Brest, and one runs aground. Add a breakpoint on "
                      "grounding, then zoom in on the shore edge that it hits.")},
        {"example:island",
         Examples::tr("A town, a race and wild herds on one clock. A walker, a boat or an animal "
                      "tells you the rule behind what it is doing.")},
        {"example:linear-city",
         Examples::tr(
             "One fountain and one infirmary serve this whole street, because their walkers take "
             "the long way home. The superintendent cannot, which is why the far houses may "
             "burn. Ask the Advisor where more maintenance offices should go.")},
        {"example:meadow",
         Examples::tr("A recorded play of a small game with a bug. Add a breakpoint on pop_in and "
                      "play. Then press Tune paging in the Advisor.")},
        {"example:ocean-race", Examples::tr("A race of many days, across the 180th meridian. Speed "
                                            "time up, and watch the tracks and the ranking.")},
        {"example:open-world",
         Examples::tr("714 km of generated sea and land. Go to the player and walk with the arrow "
                      "keys: pages of animals wake ahead, and sleep behind.")},
        {"example:polis",
         Examples::tr(
             "A whole city that feeds itself. Erase some gardens or a fountain, and watch the "
             "summary. Then ask the Advisor to raise the houses again.")},
        {"example:roman-town",
         Examples::tr("A town under the rules of Caesar 3. Click a temple for its four walks, or a "
                      "house for what holds it back. Then hold a road beside a loop.")},
        {"example:round-the-cape",
         Examples::tr("The router steers this boat out of harbour and round two capes. Press Route "
                      "in the Advisor to see how, then hover anywhere for the best way there.")},
        {"example:speed-lab", Examples::tr("A watchman at each speed value from 0 to 18. The "
                                           "column by each road stands where he turns round.")}};
    return notes.value(file);
}

std::optional<Workspace> exampleWorkspace(const QString& file)
{
    if (exampleNote(file).isEmpty()) {
        return std::nullopt;
    }
    return file == "example:polis" || file == "example:linear-city" ||
                   file == "example:roman-town" || file == "example:round-the-cape"
               ? Workspace::Design
               : Workspace::Debug;
}

} // namespace roam::desktop
