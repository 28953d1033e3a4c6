#include "core/base/copy_on_write.h"
#include "core/base/fields.h"
#include "core/base/geometry.h"
#include "core/base/random.h"
#include "core/io/json.h"
#include "tests/support/test.h"

#include <set>

using namespace roam;
using namespace roam::test;

namespace {

enum class Rig { Sloop, Ketch };

constexpr std::array<std::string_view, 2> namesOf(Rig /*rig*/)
{
    return {"sloop", "ketch"};
}

struct Yacht {
    std::string name;
    Rig rig = Rig::Sloop;
    std::uint8_t crew = 1;
    std::optional<double> speedKn;
    std::vector<Tile> berths;

    bool operator==(const Yacht&) const = default;

    static void fields(auto& self, auto& visit)
    {
        visit({"name"}, self.name);
        visit({"rig"}, self.rig);
        visit(defaulted("crew"), self.crew);
        visit({"speed_kn", "kn"}, self.speedKn);
        visit(defaulted("berths"), self.berths);
    }
};

Result<Yacht> yachtFrom(std::string_view json)
{
    return parseJson(json).and_then(fromValue<Yacht>);
}

std::uint64_t hashOf(const Yacht& yacht)
{
    Hasher hasher;
    hashInto(hasher, yacht);
    return hasher.digest();
}

} // namespace

class TestFields : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void oneListServesWritingReadingAndInspecting()
    {
        const Yacht yacht{"Tern", Rig::Ketch, 4, 0.1, {{1, -2}}};
        const std::string json = jsonLine(toValue(yacht));
        QCOMPARE(json, R"({"name": "Tern", "rig": "ketch", "crew": 4, "speed_kn": 0.1, )"
                       "\"berths\": [[1, -2]]}");
        QVERIFY(must(yachtFrom(json)) == yacht);
        QCOMPARE(fieldsOf(yacht).at(3).unit, "kn");
        QVERIFY((must(yachtFrom(R"({"rig": "KETCH", "name": ""})")) == Yacht{.rig = Rig::Ketch}));
    }

    void anErrorNamesItsField()
    {
        const auto cause = [](const std::string& rest) {
            return failureOf(yachtFrom(R"({"name": "Tern")" + rest + "}"));
        };
        QCOMPARE(cause(""), "rig: missing; expected one of sloop, ketch");
        QCOMPARE(cause(R"(, "rig": "sloop", "crew": 256)"), "crew: 256 is outside 0 to 255");
        QCOMPARE(cause(R"(, "rig": "sloop", "berths": [[0, 0], [1, 1.5]])"),
                 "berths[1].y: expected a whole number, found 1.5");
    }

    void everyFieldCountsInTheHash()
    {
        const std::set hashes{hashOf({}),
                              hashOf({.name = "a"}),
                              hashOf({.rig = Rig::Ketch}),
                              hashOf({.crew = 2}),
                              hashOf({.speedKn = 0.0}),
                              hashOf({.berths = {{0, 1}}}),
                              hashOf({.berths = {{1, 0}}})};
        QCOMPARE(hashes.size(), 7U);
        QCOMPARE(hashOf({.speedKn = -0.0}), hashOf({.speedKn = 0.0}));
    }

    void anyFiniteNumberSurvivesJson()
    {
        RandomStream random{2};
        for (int i = 0; i < 2000; ++i) {
            if (const auto number = std::bit_cast<double>(random.next()); std::isfinite(number)) {
                QVERIFY(must(parseJson(jsonLine(number))).number() == number);
            }
        }
    }

    void aSharedValueIsCopiedOnlyWhenAnEditMustBeHidden()
    {
        CopyOnWrite<int> first(1);
        const int* address = &*first;
        first.edit() = 2;
        QCOMPARE(&*first, address);

        const CopyOnWrite<int> second = first;
        QVERIFY(second.isSame(first));
        first.edit() = 3;
        QCOMPARE(*second, 2);
        QCOMPARE(*first, 3);
    }
};

ROAM_TEST(TestFields)
#include "test_fields.moc"
