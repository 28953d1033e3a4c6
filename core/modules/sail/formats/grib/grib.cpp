#include "core/modules/sail/formats/grib/grib.h"

#include "core/modules/sail/formats/grib/flow_collector.h"
#include "core/modules/sail/formats/grib/grib_bytes.h"

#include <QScopeGuard>

#include <filesystem>
#include <mutex>

namespace roam::grib {
namespace {

/// Sorts a file's fields into wind and currents. Currents that cannot be read do not cost the wind.
class ForecastCollector {
public:
    Status take(const GribMessage& message)
    {
        const std::optional<Quantity> quantity = message.quantity();
        if (quantity && quantity->medium == Medium::Air) {
            return m_wind.take(message, quantity->part);
        }
        if (quantity && m_currentsStatus) {
            m_currentsStatus = m_currents.take(message, quantity->part);
        }
        return {};
    }

    Result<sail::Forecast> finish(const std::string& name) &&
    {
        Result<sail::FlowGrids> winds = m_wind.finish();
        if (!winds) {
            return fail(winds.error());
        }
        Result<sail::FlowGrids> currents =
            m_currentsStatus.and_then([&] { return m_currents.finish(); });
        if (currents && currents->empty() && m_currents.hasSeenFields()) {
            currents = fail(m_currents.whyEmpty());
        }
        if (winds->empty() && !currents) {
            return fail(msg("the file holds no wind, and its currents cannot be read: %1",
                            currents.error().cause));
        }
        if (winds->empty() && currents->empty()) {
            return fail(msg("the file holds no wind: %1", m_wind.whyEmpty()));
        }
        std::vector<Message> warnings;
        if (winds->empty() && m_wind.hasSeenFields()) {
            warnings.push_back(msg("%1: its wind is left out: %2", name, m_wind.whyEmpty()));
        }
        if (!currents) {
            warnings.push_back(
                msg("%1: its currents are left out: %2", name, currents.error().cause));
        }
        if (m_wind.hasDroppedMembers()) {
            warnings.push_back(msg("%1: the ensemble is over %2 nodes in all, so its last members "
                                   "are left out",
                                   name, maxEnsembleNodes));
        }
        return sail::Forecast(std::move(*winds), currents.value_or(sail::FlowGrids()),
                              std::move(warnings));
    }

private:
    FlowCollector m_wind{Medium::Air};
    FlowCollector m_currents{Medium::Water};
    Status m_currentsStatus;
};

Result<sail::Forecast> readMessages(std::string bytes, const std::string& name)
{
    // ecCodes keeps global state while it splits a message that holds several fields.
    static std::mutex oneFileAtATime;
    const std::scoped_lock lock(oneFileAtATime);
    codes_context* context = codes_context_get_default();
    codes_context_set_logging_proc(context, [](const codes_context*, int, const char*) {});
    codes_grib_multi_support_on(context);
    FILE* stream = fmemopen(bytes.data(), bytes.size(), "rb");
    const auto close = qScopeGuard([&] {
        codes_grib_multi_support_reset_file(context, stream);
        std::fclose(stream);
    });

    ForecastCollector collector;
    for (int number = 1;; ++number) {
        int error = CODES_SUCCESS;
        codes_handle* handle = codes_grib_handle_new_from_file(context, stream, &error);
        Status status;
        if (handle != nullptr) {
            status = collector.take(GribMessage(handle));
        } else if (error == CODES_SUCCESS || error == CODES_END_OF_FILE) {
            return std::move(collector).finish(name);
        } else {
            status =
                fail(error == CODES_PREMATURE_END_OF_FILE
                         ? msg("the file is cut off")
                         : msg("damaged: %1", std::string_view(codes_get_error_message(error))));
        }
        if (!status) {
            return fail(status.error().cause, msg("field %1", number));
        }
    }
}

} // namespace
} // namespace roam::grib

namespace roam {

Result<sail::Forecast> readForecast(const std::string& path)
{
    return readGribBytes(path)
        .and_then([&](std::string bytes) {
            return grib::readMessages(std::move(bytes),
                                      std::filesystem::path(path).filename().string());
        })
        .map_error([&](const Error& error) { return error.inFile(path); });
}

} // namespace roam
