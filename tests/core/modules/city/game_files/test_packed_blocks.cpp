#include "core/base/random.h"
#include "core/io/packed_blocks.h"
#include "tests/support/files.h"
#include "tests/support/test.h"

#include <QCryptographicHash>

using namespace roam;
using namespace roam::test;

class TestPackedBlocks : public QObject {
    Q_OBJECT

    static std::string bytesOfHex(const QString& hex)
    {
        return QByteArray::fromHex(hex.toLatin1()).toStdString();
    }

private Q_SLOTS:
    void unpacksTheReferenceStreams()
    {
        int good = 0;
        for (const CsvRow& row : csvFileRows(dataFile("zeus/dcl_cases.csv"))) {
            if (row["length"].isEmpty()) {
                continue;
            }
            const std::string stream = bytesOfHex(row["stream_hex"]);
            const std::size_t size = row["length"].toUInt();
            const QByteArray output = QByteArray::fromStdString(must(unpackDcl(stream, size)));
            QCOMPARE(QString(QCryptographicHash::hash(output, QCryptographicHash::Sha256).toHex()),
                     row["sha256_or_error"]);
            QVERIFY(!unpackDcl(stream, size - 1));
            QVERIFY(!unpackDcl(stream, size + 1));
            ++good;
        }
        QCOMPARE(good, 5);
    }

    /// libdynamite cannot see a distance that reaches before the start of the output. The stream
    /// that has one is refused all the same, because it has no end code either.
    void refusesTheBadStreamsAtAnySize()
    {
        int bad = 0;
        for (const CsvRow& row : csvFileRows(dataFile("zeus/dcl_cases.csv"))) {
            if (row["sha256_or_error"].startsWith("error")) {
                for (std::size_t size = 0; size < 20; ++size) {
                    ROAM_CONTAINS(failureOf(unpackDcl(bytesOfHex(row["stream_hex"]), size)),
                                  "damaged");
                }
                ++bad;
            }
        }
        QCOMPARE(bad, 3);
        QVERIFY(!unpackDcl(bytesOfHex("01048224258f807f"), 13)); // The games never code literals.
    }

    void refusesEveryCutOfAStream()
    {
        for (const CsvRow& row : csvFileRows(dataFile("zeus/dcl_cases.csv"))) {
            const std::string stream = bytesOfHex(row["stream_hex"]);
            for (std::size_t length = 0; length < stream.size(); ++length) {
                QVERIFY2(!unpackDcl(stream.substr(0, length), row["length"].toUInt()),
                         qPrintable(QString("%1, cut to %2").arg(row["name"]).arg(length)));
            }
        }
    }

    void noiseEndsAndGivesNothingButTheSize()
    {
        RandomStream random{11};
        for (int trial = 0; trial < 3000; ++trial) {
            std::string stream{'\0', static_cast<char>(random.between(4, 6))};
            for (int length = random.below(60); length > 0; --length) {
                stream += static_cast<char>(random.next());
            }
            const std::size_t size = random.below(100);
            const Result<std::string> output = unpackDcl(stream, size);
            QVERIFY(!output || output->size() == size);
        }
    }

    void aBlockIsZeroesPlainOrPacked()
    {
        const std::string bytes =
            bytesOfHex("00000000 00000080 616263 08000000 00048224258f807f 7a");
        BlockReader reader(bytes);
        QCOMPARE(must(reader.readPacked(5)), std::string(5, '\0'));
        QCOMPARE(must(reader.readPacked(3)), "abc");
        QCOMPARE(must(reader.readPacked(13)), "AIAIAIAIAIAIA");
        ROAM_CONTAINS(failureOf(reader.readPlain(2)), "cut short");

        BlockReader skipper(bytes);
        for (const std::size_t size : {5, 3, 13}) {
            must(skipper.skipPacked(size));
        }
        QVERIFY(skipper.rest() == "z");
    }
};

ROAM_TEST(TestPackedBlocks)
#include "test_packed_blocks.moc"
