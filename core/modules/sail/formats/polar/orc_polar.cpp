#include "core/modules/sail/formats/polar/orc_polar.h"

#include "core/base/fields.h"
#include "core/modules/sail/earth/earth.h"
#include "core/modules/sail/formats/polar/repair.h"

#include <fmt/core.h>

namespace roam::polar_text {
namespace {

/// What one form of certificate calls its lists.
struct OrcForm {
    std::string_view place;
    std::string winds;
    std::string angles;
    std::string speedsPrefix;
    std::array<std::string, 2> bestAngles;
    std::array<std::string, 2> bestVmgs;
    bool isSecondsPerMile = false;
};

class Certificate {
public:
    Certificate(const Value& lists, OrcForm form) : m_lists(lists), m_form(std::move(form)) {}

    Result<Columns> read()
    {
        const auto winds = list(m_form.winds);
        const auto angles = list(m_form.angles);
        if (!winds || !angles) {
            return fail(winds ? angles.error() : winds.error());
        }
        if (winds->size() > sail::Polar::maxWinds || angles->size() > sail::Polar::maxAngles) {
            return fail(msg("not a polar: it has too many wind speeds or angles"));
        }
        for (const double twsKn : *winds) {
            m_columns.push_back({twsKn});
        }
        for (const double angle : *angles) {
            const auto speeds = list(fmt::format("{}{}", m_form.speedsPrefix, angle));
            if (!speeds) {
                return fail(speeds.error());
            }
            for (std::size_t i = 0; i < m_columns.size(); ++i) {
                m_columns[i].entries.push_back({angle, knots((*speeds)[i])});
            }
        }
        return addBest(0).and_then([&] { return addBest(1); }).map([&] { return m_columns; });
    }

private:
    double knots(double figure) const
    {
        return m_form.isSecondsPerMile && figure > 0 ? sail::secondsPerHour / figure : figure;
    }

    /// Once the winds are known, a list has one figure for each.
    Result<std::vector<double>> list(const std::string& name) const
    {
        auto figures = fromValue<std::vector<double>>(m_lists[name]);
        if (figures &&
            (figures->empty() || (!m_columns.empty() && figures->size() != m_columns.size()))) {
            figures = fail(msg("expected one figure for each wind speed"));
        }
        return figures.map_error([&](const Error& error) {
            return error.under(fmt::format("{}.{}", m_form.place, name));
        });
    }

    Status addBest(std::size_t leg)
    {
        if (m_lists[m_form.bestAngles[leg]].isNull()) {
            return {};
        }
        const auto angles = list(m_form.bestAngles[leg]);
        const auto vmgs = list(m_form.bestVmgs[leg]);
        if (!angles || !vmgs) {
            return fail(angles ? vmgs.error() : angles.error());
        }
        for (std::size_t i = 0; i < m_columns.size(); ++i) {
            addBestAngle(m_columns[i], (*angles)[i], speedForVmg(knots((*vmgs)[i]), (*angles)[i]));
        }
        return {};
    }

    const Value& m_lists;
    OrcForm m_form;
    Columns m_columns;
};

} // namespace

Result<Columns> readOrc(const Value& certificate)
{
    if (const Value& vpp = certificate["vpp"]; !vpp.isNull()) {
        return Certificate(vpp, {"vpp",
                                 "speeds",
                                 "angles",
                                 "",
                                 {"beat_angle", "run_angle"},
                                 {"beat_vmg", "run_vmg"}})
            .read();
    }
    const auto* boats = certificate["rms"].as<Value::List>();
    if (boats != nullptr && boats->size() != 1) {
        return fail(msg("the file has %1 certificates: keep one boat's", boats->size()), "rms");
    }
    const Value& allowances = (boats != nullptr ? boats->front() : certificate)["Allowances"];
    if (allowances.isNull()) {
        return fail(
            msg(R"(not a polar: an ORC certificate has a record called "vpp" or "Allowances")"));
    }
    return Certificate(allowances, {"Allowances",
                                    "WindSpeeds",
                                    "WindAngles",
                                    "R",
                                    {"BeatAngle", "GybeAngle"},
                                    {"Beat", "Run"},
                                    true})
        .read();
}

} // namespace roam::polar_text
