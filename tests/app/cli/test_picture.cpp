#include "tests/support/files.h"
#include "tests/support/run_cli.h"
#include "tests/support/test.h"

#include <QCoreApplication>
#include <QFile>
#include <QImage>
#include <QProcess>
#include <QRegularExpression>
#include <QXmlStreamReader>

using namespace roam;
using namespace roam::test;

namespace {

/// 8 x 4 tiles are built on, from column 2 and row 1 of the map.
constexpr auto pictureStreet = "............\n"
                               "..HHHHFF~~..\n"
                               "..HHHHFF~~..\n"
                               "..=====X=/..\n"
                               "..--..*.~~..\n"
                               "............\n";

/// The elements of an SVG file, by the group that they are in.
class SvgSheet {
public:
    struct Element {
        QString name;
        QXmlStreamAttributes attributes;
        QString text;

        QPointF at() const
        {
            return {attributes.value("x").toDouble(), attributes.value("y").toDouble()};
        }
    };

    explicit SvgSheet(const QByteArray& bytes)
    {
        QXmlStreamReader xml(bytes);
        QString part;
        for (int depth = 0; !xml.atEnd(); depth -= xml.isEndElement() ? 1 : 0) {
            if (xml.readNext() != QXmlStreamReader::StartElement) {
                continue;
            }
            Element element{xml.name().toString(), xml.attributes()};
            if (++depth == 2) {
                part = element.attributes.value("id").toString();
            }
            if (element.name == "text") {
                element.text = xml.readElementText();
            }
            m_parts[part] << element;
        }
        if (xml.hasError()) {
            abortTest(xml.errorString());
        }
    }

    QList<Element> all(const QString& part, const QString& name) const
    {
        QList<Element> found = m_parts.value(part);
        found.removeIf([&](const Element& each) { return each.name != name; });
        return found;
    }

    QStringList texts(const QString& part) const
    {
        QStringList found;
        for (const Element& each : all(part, "text")) {
            found << each.text;
        }
        return found;
    }

    /// Where the rulers of the top view put the middle of a tile.
    QPointF middleOf(int column, int row) const
    {
        constexpr double baselinePx = 4;
        const auto mark = [&](const QString& ruler, int number) {
            return all(ruler, "text").at(texts(ruler).indexOf(QString::number(number))).at();
        };
        return {mark("columns", column).x(), mark("rows", row).y() - baselinePx};
    }

    double tilePx() const { return middleOf(2, 1).x() - middleOf(1, 1).x(); }

    /// "F 5,1 2x2" for each building, read off the rulers as a player would.
    QStringList buildings() const
    {
        QStringList found;
        const QPointF corner = middleOf(1, 1) - QPointF(0.5, 0.5) * tilePx();
        for (const Element& box : all("buildings", "rect")) {
            const QRectF area(box.at(), QSizeF(box.attributes.value("width").toDouble(),
                                               box.attributes.value("height").toDouble()));
            const QPoint tile = ((area.topLeft() - corner) / tilePx()).toPoint();
            const QSize size = (area.size() / tilePx()).toSize();
            for (const Element& sign : all("signs", "text")) {
                if (box.attributes.hasAttribute("stroke") &&
                    sign.attributes.hasAttribute("font-weight") && area.contains(sign.at())) {
                    found << QString("%1 %2,%3 %4x%5")
                                 .arg(sign.text)
                                 .arg(tile.x() + 1)
                                 .arg(tile.y() + 1)
                                 .arg(size.width())
                                 .arg(size.height());
                }
            }
        }
        return found;
    }

    /// The name of the pattern on a tile; empty if it has none.
    QString patternAt(int column, int row) const
    {
        for (const Element& use : all("ground", "use")) {
            if (QLineF(use.at(), middleOf(column, row)).length() < tilePx() / 4) {
                return use.attributes.value("xlink:href").toString().mid(1).section('-', 0, 0);
            }
        }
        return {};
    }

private:
    QMap<QString, QList<Element>> m_parts;
};

} // namespace

class TestPicture : public QObject {
    Q_OBJECT

    const Scratch m_scratch;
    const std::string m_street = m_scratch.write("street.txt", pictureStreet);
    Outcome m_last;

    QByteArray draw(const QString& out, std::vector<std::string> arguments)
    {
        arguments.insert(arguments.begin(), "picture");
        arguments.insert(arguments.end(), {"--out", m_scratch.path(out)});
        m_last = runCli(arguments);
        if (m_last.status != 0) {
            abortTest(m_last.err);
        }
        return m_scratch.read(out);
    }

    /// A copy of a document in which a part of the text is replaced.
    std::string edited(const std::string& path, const QByteArray& old, const QByteArray& now) const
    {
        QFile file(asQString(path));
        if (!file.open(QIODevice::ReadOnly) || !file.peek(file.size()).contains(old)) {
            abortTest("No " + old + " in " + file.fileName());
        }
        return m_scratch.write("edited.roam", file.readAll().replace(old, now));
    }

private Q_SLOTS:
    void initTestCase()
    {
        for (const char* display : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
            qunsetenv(display);
        }
    }

    void theTopViewCanBeRebuiltTileForTile()
    {
        const SvgSheet sheet(draw("top.svg", {m_street}));
        QCOMPARE(m_last.out + m_last.err, "");
        QCOMPARE(sheet.texts("columns").join(""), "1122334455667788");
        QCOMPARE(sheet.texts("rows").join(""), "11223344");
        QCOMPARE(sheet.buildings(),
                 (QStringList{"H1 1,1 2x2", "H1 3,1 2x2", "F 5,1 2x2", "Pa 5,4 1x1"}));
        QCOMPARE(sheet.patternAt(1, 3), "road");
        QCOMPARE(sheet.patternAt(6, 3), "roadblock");
        QCOMPARE(sheet.patternAt(8, 3), "bridge");
        QCOMPARE(sheet.patternAt(2, 4), "avenue");
        QCOMPARE(sheet.patternAt(7, 1), "water");
        QCOMPARE(sheet.patternAt(3, 4), "");
        QCOMPARE(sheet.texts("legend"),
                 (QStringList{"H1", "Hut (2×2): 2", "F", "Fountain (2×2): 1", "Pa", "Park (1×1): 1",
                              "Road: 6", "Roadblock: 1", "Bridge: 1", "Avenue: 2", "Water: 6"}));
        QCOMPARE(sheet.texts("summary").front(), "street");
        ROAM_CONTAINS(sheet.texts("summary").join('\n'), "2 houses · 16 people");
        ROAM_CONTAINS(sheet.texts("footer").join(' '), "at 2, 1 on the map");
    }

    void thePngShowsWhatTheSvgDoes()
    {
        const SvgSheet sheet(draw("top.svg", {m_street}));
        const QImage image = QImage::fromData(draw("top.png", {m_street}), "PNG");
        QCOMPARE(image.width(), sheet.all("", "svg").front().attributes.value("width").toInt());
        const auto middle = [&](int column, int row) {
            return image.pixelColor(sheet.middleOf(column, row).toPoint());
        };
        const auto side = [&](int column, int row) {
            return image.pixelColor(
                (sheet.middleOf(column, row) - QPointF(0.4 * sheet.tilePx(), 0)).toPoint());
        };
        QCOMPARE(image.pixelColor(2, 2), QColor(Qt::white));
        QVERIFY(side(7, 1).blue() > side(7, 1).red() + 40);            // Water.
        QVERIFY(side(6, 3).red() > side(6, 3).blue() + 150);           // The roadblock is orange,
        QVERIFY(middle(6, 3).lightness() < 60);                        // with a dark cross.
        QVERIFY(side(1, 3).lightness() < side(3, 4).lightness() - 60); // Road against grass.
        QCOMPARE(side(1, 1), side(3, 1));
        QVERIFY(side(1, 1) != side(5, 1));
    }

    void anAreaCropsTheSheetAndItsSummary()
    {
        const SvgSheet sheet(draw("area.svg", {m_street, "--area", "3,0,5,4"}));
        QCOMPARE(sheet.texts("columns").join(""), "1122334455");
        QCOMPARE(sheet.buildings(), (QStringList{"H1 2,2 2x2", "F 4,2 2x2"}));
        ROAM_CONTAINS(sheet.texts("summary").join('\n'), "1 house · 8 people");
    }

    void housesHaveTheirLevelsAndAgorasTheirVendors()
    {
        const QByteArray city = "\"city\": {";
        const QByteArray supplied =
            city + QByteArray("'settings': {'supplied': true},").replace('\'', '"');
        const std::string block = edited(dataFile("zeus/block_17x26.roam"), city, supplied);
        const SvgSheet sheet(draw("block.svg", {block, "--difficulty", "Mortal"}));
        ROAM_CONTAINS(m_last.err, "roamscope-cli: note: the setting \"the city supplies goods");
        ROAM_CONTAINS(sheet.texts("summary").at(1), "Mortal");
        ROAM_CONTAINS(sheet.texts("legend").join('|'), "H7|Townhouse (2×2): ");
        for (const char* building : {"Fo 5,17 2x2", "Fe 5,19 2x2", "Oi 5,21 2x2", "A 4,17 3x6"}) {
            ROAM_CONTAINS(sheet.buildings().join('|'), building);
        }
        QCOMPARE(sheet.texts("signs").filter(QRegularExpression("^H[0-9]$")).size(), 42);
    }

    void theIsometricViewIsVectorArtFromBackToFront()
    {
        const QByteArray bytes = draw("art.svg", {m_street, "--view", "isometric"});
        QVERIFY(!bytes.contains("<image"));
        const SvgSheet sheet(bytes);
        QVERIFY(sheet.all("buildings", "path").size() > 50);
        const QList<SvgSheet::Element> buildings = sheet.all("buildings", "use");
        QCOMPARE(buildings.size(), 4);
        QVERIFY(buildings[0].at().y() < buildings[1].at().y());
        QVERIFY(buildings[1].at().y() < buildings[2].at().y());
        QCOMPARE(sheet.texts("signs"), (QStringList{"H1", "H1", "F", "Pa"}));
        QCOMPARE(sheet.texts("columns").join(""), "12345678");
    }

    void aTitleStaysText()
    {
        const QByteArray key = "\"name\": ";
        const QByteArray nameless = key + "\"\"";
        const QByteArray hostile = key + '"' + "<b>%1 & \\\"é\\u0001</text>" + '"';
        const std::string block = edited(dataFile("zeus/block_17x26.roam"), nameless, hostile);
        QCOMPARE(SvgSheet(draw("title.svg", {block})).texts("summary").front(),
                 "<b>%1 & \"é </text>");
    }

    void aWholeCityFits()
    {
        const QByteArray houses = QByteArray(228, 'H') + '\n';
        const QByteArray city = (houses + houses + QByteArray(228, '=') + '\n').repeated(76);
        const SvgSheet sheet(draw("city.svg", {m_scratch.write("city.txt", city)}));
        QCOMPARE(sheet.texts("rows").back(), "228");
        QCOMPARE(sheet.texts("signs").count("H1"), 114 * 76);
    }

    void aRefusalWritesNothing_data()
    {
        QTest::addColumn<std::vector<std::string>>("arguments");
        QTest::addColumn<QString>("error");
        using Words = std::vector<std::string>;
        QTest::newRow("too large") << Words{m_scratch.write("long.txt", QByteArray(257, '='))}
                                   << "257 × 1 tiles is too large: the limit is 256 × 256";
        QTest::newRow("bare") << Words{m_scratch.write("bare.txt", "..~\n...\n")}
                              << "nothing is built";
        QTest::newRow("off the map")
            << Words{m_street, "--area", "50,50,4,4"} << "--area: it has no tile of the map";
        QTest::newRow("no city") << Words{"example:brest-race"} << "there is no city in it";
        QTest::newRow("bad time") << Words{m_street, "--at", "soon"} << "--at";
    }
    void aRefusalWritesNothing()
    {
        QFETCH(std::vector<std::string>, arguments);
        QFETCH(const QString, error);
        arguments.insert(arguments.begin(),
                         {"picture", "--out", m_scratch.write("old.png", "old")});
        const Outcome outcome = runCli(arguments);
        QCOMPARE(outcome.status, 1);
        ROAM_CONTAINS(outcome.err, error);
        QCOMPARE(m_scratch.read("old.png"), "old");
    }

    void itReplacesNoWork()
    {
        ROAM_CONTAINS(runCli({"picture", m_street, "--out", m_street}).err, ".png or .svg");
        QVERIFY(QFile::link(asQString(m_street), asQString(m_scratch.path("link.png"))));
        ROAM_CONTAINS(runCli({"picture", m_street, "--out", m_scratch.path("link.png")}).err,
                      "which is an input");
        QCOMPARE(m_scratch.read("street.txt"), pictureStreet);
        QCOMPARE(runCli({"picture", m_street, "--view", "side", "--out", "x.png"}).status, 2);
    }

    void itSaysWhenTheOtherProgramIsMissing()
    {
        const QString alone = asQString(m_scratch.path("roamscope-cli"));
        QVERIFY(QFile::copy(QCoreApplication::applicationDirPath() + "/roamscope-cli", alone));
        QProcess process;
        process.start(alone, {"picture", asQString(m_street), "--out", alone + ".png"});
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.exitCode(), 1);
        ROAM_CONTAINS(QString(process.readAllStandardError()),
                      "roamscope, which cannot be started");
    }
};

ROAM_TEST(TestPicture)
#include "test_picture.moc"
