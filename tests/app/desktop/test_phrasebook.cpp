#include "app/common/phrasebook.h"
#include "tests/support/test.h"

#include <QFile>
#include <QRegularExpression>
#include <QXmlStreamReader>

using namespace roam;

class TestPhrasebook : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void reads_data()
    {
        QTest::addColumn<QString>("english");
        QTest::addColumn<QString>("french");
        const auto row = [](const char* name, const char* english, const char* french) {
            QTest::newRow(name) << english << french;
        };
        row("a phrase", "tax office", "bureau des impôts");
        row("its name", "tax_office", "bureau des impôts");
        row("its label", "Tax office", "Bureau des impôts");
        row("figures", "house at 12, 7", "maison en 12, 7");
        row("an article", "The house at 1, 2 never has water.",
            "La maison en 1, 2 ne reçoit jamais : eau.");
        row("an unknown noun", "The well never has water", "Well ne reçoit jamais : eau");
        row("another order", "water's share of house", "maison, part : eau");
        row("two sentences", "House. Water.", "Maison. Eau.");
        row("a plural", "3 tax offices", "3 bureaux des impôts");
        row("a plain plural", "3 houses", "3 maisons");
        row("an entity", "house:3,4 water", "house:3,4 eau");
        row("quoted", "\"house\" is not water", "« house » n'est pas eau");
        row("to be typed", "known: house, water", "connus : house, water");
        row("a name in a sentence", "Tern never has water", "Tern ne reçoit jamais : eau");
        row("a name like a short format", "Mark Twain", "Mark Twain");
        row("a name of known words", "Water house", "Water house");
        row("a name like a place", "%2 &x never has %1 y", "%2 &x ne reçoit jamais : %1 y");
        row("nothing", "", "");
    }
    void reads()
    {
        Phrasebook book;
        for (const auto& [english, french] :
             std::map<QString, QString>{{"%1.", "%1."},
                                        {"%1. %2", "%1. %2"},
                                        {"%1 %2", "%1 %2"},
                                        {"%1s", "%1s"},
                                        {"tax offices", "bureaux des impôts"},
                                        {"house", "maison"},
                                        {"the house", "la maison"},
                                        {"water", "eau"},
                                        {"tax office", "bureau des impôts"},
                                        {"%1 at %2", "%1 en %2"},
                                        {"Mark %1", "Marquer %1"},
                                        {"The %1 never has %2", "[the]%1 ne reçoit jamais : %2"},
                                        {"%1 never has %2", "%1 ne reçoit jamais : %2"},
                                        {"%1's share of %2", "%2, part : %1"},
                                        {"\"%1\" is not %2", "« %1 » n'est pas %2"},
                                        {"known: %1", "connus : [raw]%1"}}) {
            book.add(english, french);
        }
        QFETCH(const QString, english);
        QTEST(book.read(english).text, "french");
    }

    /// No phrase hides another, or needs more than figures to be recognised.
    void everyFrenchPhraseIsFoundAgain()
    {
        QFile file(":/translations/core_fr.ts");
        QVERIFY(file.open(QIODevice::ReadOnly));
        const Phrasebook book = Phrasebook::fromTs(file);
        file.seek(0);
        int phrases = 0;
        for (QXmlStreamReader xml(&file); !xml.atEnd();) {
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"source") {
                const QString english =
                    xml.readElementText().replace(QRegularExpression("%(\\d)"), "7\\1");
                QVERIFY2(book.read(english).unknownLetters == 0, qPrintable(english));
                ++phrases;
            }
        }
        QVERIFY(phrases > 1000);
    }
};

ROAM_TEST(TestPhrasebook)
#include "test_phrasebook.moc"
