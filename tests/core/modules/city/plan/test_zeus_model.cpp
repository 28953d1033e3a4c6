#include "core/io/files.h"
#include "core/modules/city/zeus/formats/zeus_model.h"
#include "tests/core/modules/city/plan/plan_fixtures.h"
#include "tests/support/files.h"
#include "tests/support/test.h"

using namespace roam;
using namespace roam::city;
using namespace roam::test;
using namespace roam::zeus;

namespace {

/// A made-up file with Hero's figures, and prose, names and trailing numbers like the game's.
QByteArray modelText(std::size_t rows = Model::rowCount,
                     const std::function<void(Model&)>& change = {})
{
    const Scene scene = blankCity(1, 1);
    Model model = settingsOf(scene.design<Design>()).model();
    if (change) {
        change(model);
    }
    const auto record = [](const std::vector<int>& numbers) {
        QByteArray line = "7,\"A NAME, 2\",{";
        for (const int number : numbers) {
            line += ',' + QByteArray::number(number);
        }
        return line;
    };
    QByteArray text = "Prose with {1,2} in it, \xe9\r\nALL BUILDINGS\r\n\r\n";
    for (const BuildingFigures& each : std::span(model.buildings).first(rows)) {
        const auto [first, step, rise, range] = each.appeal;
        text += record({each.cost, first, step, rise, range, each.employees, each.fire, each.damage,
                        0, each.mends}) +
                ",},,,\r\n";
    }
    text += "ALL HOUSES\r\n";
    for (const LevelFigures& each : model.levels) {
        using enum Need;
        text += record({each.fallsAtOrBelow,
                        each.risesAtOrAbove,
                        each.culture,
                        each.amountOf(Water),
                        each.amountOf(StadiumOrMuseum),
                        0,
                        0,
                        each.amountOf(Horses),
                        each.amountOf(Food),
                        each.amountOf(Fleece),
                        each.amountOf(Oil),
                        each.amountOf(Wine),
                        each.amountOf(Armour),
                        0,
                        0,
                        0,
                        0,
                        each.capacity,
                        each.taxMultiplier,
                        0,
                        0}) +
                ",,4,1.25\r\n";
    }
    return text;
}

Result<Command> importInto(const Scene& scene, const std::string& path)
{
    const std::vector<Setting> settings = cityModule().forms(scene, {}).front().settings;
    return std::ranges::find(settings, "zeus_model", &Setting::id)->change(path);
}

} // namespace

class TestZeusModel : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theGamesOwnFilesHoldTheBuiltInFigures()
    {
        const std::array names{"VeryEasy", "Easy", "Normal", "Hard", "Impossible"};
        for (std::size_t i = 0; i < names.size(); ++i) {
            ROAM_SHARED_FILE(path, std::string("../games/zeus/real/models/Zeus_Model_") + names[i] +
                                       ".txt");
            Scene scene = blankCity(1, 1);
            edit(scene, must(importInto(scene, path)));
            const CityChoices& choices = settingsOf(scene.design<Design>()).choices();
            QCOMPARE(choices.difficulty, static_cast<Difficulty>(i));
            QVERIFY2(choices.models.empty(), toValue(choices.models).text().c_str());
        }
    }

    void anEditedFileChangesThePlanAndIsSaved()
    {
        const Scratch scratch;
        Scene scene = cityOf("HH*\nHH.\n===");
        const auto richer = [](Model& model) {
            model.buildings[128].appeal.first = 30;
            model.levels[indexOf(Level::Townhouse)].capacity = 100;
            model.levels[indexOf(Level::Townhouse)].amountOf(Need::Oil) = 3;
        };
        edit(scene, must(importInto(
                        scene, scratch.write("mine.txt", modelText(Model::rowCount, richer)))));

        Scene loaded = blankCity(128, 64);
        World world = scene.world;
        const Value section = cityModule().save(scene, world);
        loaded.world = world;
        must(cityModule().load(section, loaded));
        const QStringList everything{"water_carrier", "athlete", "actor", "food", "fleece", "oil"};
        QCOMPARE(givenPlan(loaded, everything).totalsOf({}).balance.people(), 100);
        QCOMPARE(givenPlan(loaded, everything).totalsOf({}).balance.usedOf(Need::Oil), 3 * 24);
        choose(loaded, "difficulty", "mortal");
        QCOMPARE(givenPlan(loaded, everything).houses()[0].reached, Level::Hovel);
    }

    void aFileAsASpreadsheetSavesItReadsTheSame()
    {
        const ModelFile clean = must(parseZeusModel(modelText().toStdString()));
        for (const QByteArray& text :
             {modelText().replace(',', ';'), modelText().replace(',', '\t'),
              modelText().replace("\r", ""), modelText().toLower(),
              modelText().replace(",", " , ")}) {
            const ModelFile file = must(parseZeusModel(text.toStdString()));
            QVERIFY(file.model.buildings == clean.model.buildings &&
                    file.model.levels == clean.model.levels);
        }
    }

    void aFileFromBeforePoseidonKeepsTheRowsThatItLacks()
    {
        const Scratch scratch;
        Scene scene = blankCity(1, 1);
        edit(scene,
             must(importInto(scene, scratch.write("Zeus_Model_Normal.txt", modelText(199)))));
        QCOMPARE(settingsOf(scene.design<Design>()).model().buildings[207].cost, 400);
    }

    void aDamagedFileIsRefusedWithItsCause()
    {
        const Scratch scratch;
        const auto errorOf = [&](const QByteArray& text) {
            return failureOf(importInto(blankCity(1, 1), scratch.write("bad.txt", text)));
        };
        ROAM_CONTAINS(errorOf("hello"), "no line ALL BUILDINGS");
        ROAM_CONTAINS(errorOf(modelText(220)), "it has 220 buildings and 13 houses");
        ROAM_CONTAINS(errorOf(modelText().chopped(30)), "line 238: a record has 21 numbers, not");
        ROAM_CONTAINS(errorOf(modelText().replace(",2920,", ",99999999999,")),
                      "is not a whole number");
        const Value outOfRange = Value::List{Value::Record{
            {"difficulty", "hero"},
            {"buildings", Value::List{toValue(OwnModel::Row<BuildingFigures>{221})}}}};
        ROAM_CONTAINS(ChangeSettings::of("models", outOfRange).check(blankCity(1, 1)).reason,
                      "221 is outside");
    }
};

ROAM_TEST(TestZeusModel)
#include "test_zeus_model.moc"
