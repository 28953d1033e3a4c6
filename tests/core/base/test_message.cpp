#include "core/base/message.h"
#include "core/base/text.h"
#include "tests/support/test.h"

#include <array>
#include <map>

using namespace roam;

namespace {

/// Knows a little French, in which 0 takes the singular.
class FakeFrench final : public Translator {
public:
    std::optional<std::string> translate(const std::string& source,
                                         std::optional<std::int64_t> count) const override
    {
        static const std::map<std::string, std::vector<std::string>> forms{
            {"water", {"eau"}},
            {"deep_water", {"eau profonde"}},
            {"pond", {"étang"}},
            {"%1's %2", {"%2 de %1"}},
            {"Cannot build: %1", {"Construction impossible : %1"}},
            {"%1 is in %2", {"%1 est dans %2"}},
            {"%n tile(s) of %1", {"%1 sur %n case", "%1 sur %n cases"}},
            {"line %1", {"ligne %1"}},
            {": ", {" : "}},
            {"; ", {" ; "}}};
        const auto found = forms.find(source);
        if (found == forms.end()) {
            return std::nullopt;
        }
        return count > 1 ? found->second.back() : found->second.front();
    }

    std::string capitalize(std::string text) const override
    {
        const QString letters = QString::fromStdString(text);
        return (letters.left(1).toUpper() + letters.mid(1)).toStdString();
    }
};

QString inFakeFrench(const Message& message)
{
    return QString::fromStdString(message.text(FakeFrench()));
}

} // namespace

class TestMessage : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aTranslationMayReorderArguments()
    {
        const Message message = msg("%1's %2", std::string("Ada"), msg("pond"));
        QCOMPARE(message, "Ada's pond");
        QCOMPARE(inFakeFrench(message), "étang de Ada");
    }

    void nestedMessagesAreTranslated()
    {
        const Message message = msg("Cannot build: %1", msg("%1 is in %2", 7, msg("water")));
        QCOMPARE(message, "Cannot build: 7 is in water");
        QCOMPARE(inFakeFrench(message), "Construction impossible : 7 est dans eau");
    }

    void anUntranslatedMessageStillTranslatesItsArguments()
    {
        QCOMPARE(inFakeFrench(msg("%2, %1 and %2", msg("water"), 2.5)), "2.5, eau and 2.5");
    }

    void aUsersTextThatEqualsASourceIsKept()
    {
        const std::string zone = "water";
        QCOMPARE(inFakeFrench(msg("%1 is in %2", zone, msg("water"))), "water est dans eau");
        QCOMPARE(inFakeFrench(verbatim(zone)), "water");
        QVERIFY(verbatim(zone) != msg("water"));
    }

    void markupInAUsersTextIsKept()
    {
        const std::string name = "%1 %2 %n boat(s) (a|b)";
        QCOMPARE(inFakeFrench(msg("%1 is in %2", name, msg("water"))),
                 "%1 %2 %n boat(s) (a|b) est dans eau");
        QCOMPARE(plural("%n tile(s) of %1", 2, name), "2 tiles of %1 %2 %n boat(s) (a|b)");
    }

    void aPercentSignThatIsNoPlaceholderIsKept()
    {
        QCOMPARE(msg("%1% of 100 %", 5), "5% of 100 %");
    }

    void englishTakesTheSingularOnlyForOne()
    {
        const auto dry = [](int count) { return plural("%n house(s) (is|are) dry", count); };
        QCOMPARE(dry(0), "0 houses are dry");
        QCOMPARE(dry(1), "1 house is dry");
        QCOMPARE(dry(2), "2 houses are dry");
        QCOMPARE(plural("(A bridge|%n bridges)", 1), "A bridge");
        QCOMPARE(plural("(A bridge|%n bridges)", 3), "3 bridges");
    }

    void otherBracketsAreNotPluralForms()
    {
        QCOMPARE(plural("Road (%n tile(s))", 1), "Road (1 tile)");
        QCOMPARE(plural("Road (%n tile(s))", 4), "Road (4 tiles)");
        QCOMPARE(plural("Time (s) of %n lap(s)", 2), "Time (s) of 2 laps");
        QCOMPARE(plural("(sic) a|b) %n lap(s) (", 2), "(sic) a|b) 2 laps (");
        QCOMPARE(msg("file(s) (a|b)"), "file(s) (a|b)");
    }

    void theTranslatorChoosesItsOwnPluralForm()
    {
        const auto tiles = [](int count) {
            return plural("%n tile(s) of %1", count, msg("water"));
        };
        QCOMPARE(inFakeFrench(tiles(0)), "eau sur 0 case");
        QCOMPARE(inFakeFrench(tiles(2)), "eau sur 2 cases");
    }

    void joinTranslatesItemsAndSeparatorsAndSkipsEmptyItems()
    {
        const std::array items{Message(), msg("water"), verbatim(""), verbatim("pond"), Message()};
        QCOMPARE(join(items), "water, pond");
        QCOMPARE(inFakeFrench(join(items, msg("; "))), "eau ; pond");
        QCOMPARE(join(items, Message()), "waterpond");
        QVERIFY(join(std::array{Message(), Message()}).empty());
    }

    void capitalizingAppliesAfterTranslation()
    {
        const Message message = msg("%1's %2", std::string("ada"), msg("pond"));
        QCOMPARE(message.capitalized(), "Ada's pond");
        QCOMPARE(inFakeFrench(message.capitalized()), "Étang de ada");
        QCOMPARE(message, "ada's pond");
        QVERIFY(Message().capitalized().empty());
    }

    void namesAreLookedUpWholeAndSpelledOutInEnglish()
    {
        QCOMPARE(labelFor("deep_water"), "Deep water");
        QCOMPARE(nounFor("deep_water"), "deep water");
        QCOMPARE(inFakeFrench(labelFor("deep_water")), "Eau profonde");
        QCOMPARE(inFakeFrench(labelFor("budget_kib")), "Budget (KiB)");
    }

    void anErrorTranslatesItsPlaceAndCauseButNotItsFile()
    {
        const Error error = Error{msg("water")}.under(msg("line %1", 3)).inFile("pond");
        QCOMPARE(error.message(), "pond: line 3: water");
        QCOMPARE(inFakeFrench(error.text()), "pond : ligne 3 : eau");
    }
};

ROAM_TEST(TestMessage)
#include "test_message.moc"
