#include "core/document/open.h"
#include "core/engine/entities.h"
#include "core/engine/modules.h"
#include "core/experiments/measures.h"
#include "core/experiments/variables.h"
#include "core/io/files.h"
#include "core/modules/city/model/design.h"
#include "core/modules/sail/formats/sail_export.h"
#include "core/modules/tiled/schema.h"
#include "tests/support/built_in.h"
#include "tests/support/files.h"
#include "tests/support/test.h"

#include <fmt/format.h>

#include <set>

using namespace roam;
using namespace roam::test;

namespace {

/// Each line is a category, a space and a name.
using NameLines = std::set<std::string>;

void addWords(const Scene& scene, NameLines& names)
{
    const Vocabulary words = vocabularyOf(scene);
    for (const Vocabulary::Entity& entity : words.entities) {
        names.insert(fmt::format("entity {}, with {} in its key", entity.kind->name,
                                 entity.kind->keyLength));
        for (const std::string& field : entity.fields) {
            names.insert(fmt::format("field {}.{}", entity.kind->name, field));
        }
    }
    for (const std::string& event : eventNames(words)) {
        names.insert("event " + event);
    }
    for (const Module* module : modulesOf(scene)) {
        for (const Overlay& overlay : module->overlays(scene)) {
            names.insert("overlay " + overlay.id);
        }
    }
}

void addExperimentNames(const Simulation& start, NameLines& names)
{
    for (const Variable& variable : variablesOf(start)) {
        names.insert("setting " + variable.name);
        for (const std::string& choice : choiceNames(variable.setting)) {
            names.insert(fmt::format("choice {}={}", variable.name, choice));
        }
    }
    for (const Measure& measure : measuresOf(start)) {
        names.insert("measure " + measure.name);
    }
}

void addCatalogue(const city::Catalogue& catalogue, NameLines& names)
{
    for (const city::BuildingType& type : catalogue.types()) {
        names.insert(fmt::format("building {}, id {}, {} x {}", type.name, type.id, type.width,
                                 type.height));
    }
    for (const city::WalkerType& walker : catalogue.walkers()) {
        names.insert("walker " + walker.name);
    }
}

void addExportColumns(const Simulation& race, NameLines& names)
{
    const Scenario scenario{race.scene()};
    // A release may add columns at the end.
    for (const std::string& csv : {sailTracksCsv(scenario, 0), sailResultsCsv(scenario, 0)}) {
        for (std::size_t end = csv.find('\n'); end != std::string::npos;
             end = csv.rfind(',', end - 1)) {
            names.insert("columns " + csv.substr(0, end));
        }
    }
}

/// A document holds a Tiled map by these keys.
void addTiledKeys(std::string_view holder, tiled::Part part, NameLines& names)
{
    for (const tiled::Key& key : tiled::keysOf(part)) {
        if (names.insert(fmt::format("tiled {}.{}", holder, key.name)).second && key.holdsParts()) {
            addTiledKeys(key.name, key.part, names);
        }
    }
}

NameLines namesOfToday()
{
    NameLines names;
    for (const std::string name : {"world", "edits", "chart", "wildlife", "tiled", "caesar-save"}) {
        Simulation start(must(openScenario(frozenFile(name + ".roam"))));
        addWords(start.scene(), names);
        addExperimentNames(start, names);
        start.runTo(10 * ticksPerSecond); // Past the edits, which bring settings of their own.
        addExperimentNames(start, names);
    }
    const Simulation play(must(openScenario(frozenFile("play.trace"))));
    addWords(play.scene(), names);
    addExperimentNames(play, names);
    const Simulation world(must(openScenario(frozenFile("world.roam"))));
    addCatalogue(*world.scene().design<city::Design>().catalogue, names);
    const Scene roman = must(openScenario(frozenFile("caesar-save.roam"))).scene;
    addCatalogue(*roman.design<city::Design>().catalogue, names);
    addExportColumns(world, names);
    addTiledKeys("map", tiled::Part::Map, names);
    for (const tiled::LayerType& type : tiled::layerTypes()) {
        addTiledKeys(type.json, type.part, names);
    }
    for (const std::string& example : exampleNames()) {
        names.insert("example " + example);
    }
    for (const std::string& polar : filesIn(":/polars")) {
        names.insert("polar " + polar);
    }
    return names;
}

} // namespace

/// Scripts, breakpoints, experiments and documents hold these names, so none may go.
class TestFrozenNames : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyNameIsStillKnown()
    {
        const NameLines names = namesOfToday();
        QString text;
        for (const std::string release : releases) {
            text += asQString(must(readTextFile(dataFile(release + "/names.txt"), mebibyte)));
        }
        QStringList gone = text.split('\n', Qt::SkipEmptyParts);
        QVERIFY(!gone.isEmpty());
        gone.removeIf([&](const QString& line) { return names.contains(line.toStdString()); });
        QVERIFY2(gone.isEmpty(), qPrintable(gone.join('\n')));
    }
};

ROAM_TEST(TestFrozenNames)
#include "test_frozen_names.moc"
