#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/io/files.h"
#include "core/modules/sail/formats/gshhg.h"
#include "tests/core/modules/sail/regatta.h"
#include "tests/support/files.h"
#include "tests/support/test.h"

#include <QStandardPaths>

using namespace roam;
using namespace roam::sail;
using namespace roam::test;

namespace {

constexpr const char* intermediateFile = "binned_GSHHS_i.nc";

/// Where each of many long steps round the globe first meets the shore, or 2 if it does not.
std::vector<double> hitsRoundTheGlobe(const Coast& coast, int threads)
{
    std::vector<double> fractions(400);
    forEachInParallel(std::ssize(fractions), threads, [&](std::int64_t index, int /*thread*/) {
        // Steps come in groups of eight alike, so that threads ask for a new bin together.
        RandomStream random{static_cast<std::uint64_t>(index / 8)};
        const LatLon from{random.real(-60, 60), random.real(-180, 180)};
        const auto hit = coast.firstHit(from, stepFrom(from, random.real(0, 360), 1200));
        fractions[index] = hit ? hit->fraction : 2;
    });
    return fractions;
}

} // namespace

class TestCoastFiles : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    QByteArray m_usualFolder = qgetenv(gshhgFolderVariable);
    QByteArray m_released;
    std::vector<double> m_hits;

    Result<Coast> coastOf(const QByteArray& bytes)
    {
        m_scratch.write(intermediateFile, bytes);
        return readCoast("intermediate");
    }

private Q_SLOTS:
    void initTestCase()
    {
        const QString folder =
            m_usualFolder.isEmpty()
                ? QStandardPaths::locate(QStandardPaths::GenericDataLocation, "gmt-gshhg",
                                         QStandardPaths::LocateDirectory)
                : QString::fromLocal8Bit(m_usualFolder);
        m_released = QByteArray::fromStdString(
            must(readFile(folder.toStdString() + '/' + intermediateFile, 64 * mebibyte)));
        m_hits = hitsRoundTheGlobe(must(readCoast("intermediate")), 1);
        QVERIFY(std::ranges::count_if(m_hits, [](double fraction) { return fraction < 2; }) > 80);
        qputenv(gshhgFolderVariable, m_scratch.path("").c_str());
    }

    void cleanupTestCase() { qputenv(gshhgFolderVariable, m_usualFolder); }

    void missingCoastsNameTheirPackage()
    {
        ROAM_CONTAINS(failureOf(readCoast("full")), "install the package gmt-gshhg-full");
        ROAM_CONTAINS(failureOf(readCoast("intermediate")), "install the package gmt-gshhg-low");
    }

    void damageIsReportedOnOpening()
    {
        for (const QByteArray& start : {QByteArray(), QByteArray("CDF"), m_released.chopped(9)}) {
            ROAM_CONTAINS(failureOf(coastOf(start)), "binned_GSHHS_i.nc: cut off");
        }
        // Most of the file is points, which are otherwise unpacked only on use.
        QByteArray damaged = m_released;
        damaged[damaged.size() * 3 / 4] ^= 1;
        ROAM_CONTAINS(failureOf(coastOf(damaged)), "binned_GSHHS_i.nc: damaged: Relative_");
    }

    void soundFileWithAnotherChecksumIsAccepted()
    {
        QCOMPARE(hitsRoundTheGlobe(must(coastOf(m_released + "padding")), 1), m_hits);
    }

    void laterChangeToTheFileHasNoEffect()
    {
        const Coast coast = must(coastOf(m_released));
        QFile file(QString::fromStdString(m_scratch.path(intermediateFile)));
        QVERIFY(file.open(QIODevice::ReadWrite) && file.write(QByteArray(500'000, 'x')) > 0 &&
                file.resize(500'000));
        QCOMPARE(hitsRoundTheGlobe(coast, 1), m_hits);
    }

    void manyThreadsMayUnpackBinsAtOnce()
    {
        QCOMPARE(hitsRoundTheGlobe(must(coastOf(m_released)), 8), m_hits);
    }

    void onlyTheBinsInUseAreRead()
    {
        BinnedShores::Directory directory{.pieces = {{.vertexCount = 2}}};
        directory.bins = {{.pieceCount = 1, .vertexCount = 2},
                          {.pieceCount = 1, .firstVertex = 2, .vertexCount = 2}};
        std::vector<std::uint32_t> reads;
        const Coast coast({Resolution::Crude, directory, [&](const BinnedShores::Bin& bin) {
                               reads.push_back(bin.firstVertex);
                               return std::vector<BinnedShores::Vertex>{{100, 0}, {100, 65535}};
                           }});
        QVERIFY(reads.empty());
        QVERIFY(coast.firstHit({0, -179.9}, {0, -170}) && !coast.firstHit({0, -90}, {0, -80}));
        QCOMPARE(reads, std::vector<std::uint32_t>{2});
    }
};

ROAM_TEST(TestCoastFiles)
#include "test_coast_files.moc"
