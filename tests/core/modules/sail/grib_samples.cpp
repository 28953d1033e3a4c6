#include "tests/core/modules/sail/grib_samples.h"

#include "tests/support/test.h"

#include <QScopeGuard>

#include <eccodes.h>

#include <numbers>

namespace roam::test {

GribKeys operator+(GribKeys first, const GribKeys& second)
{
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

QByteArray gribFromSample(const char* sample, const GribKeys& keys,
                          const std::function<double(std::size_t)>& valueAt, std::size_t count)
{
    codes_handle* handle = codes_grib_handle_new_from_samples(nullptr, sample);
    const auto close = qScopeGuard([&] { codes_handle_delete(handle); });
    if (count == 0) {
        codes_get_size(handle, "values", &count);
    }
    for (const auto& [key, value] : keys) {
        must(codes_set_long(handle, key, value) == 0 ? Status() : fail(verbatim(key)));
    }
    std::vector<double> values(count);
    for (std::size_t i = 0; i < count; ++i) {
        values[i] = valueAt(i);
    }
    codes_set_double_array(handle, "values", values.data(), values.size());
    const void* bytes = nullptr;
    std::size_t size = 0;
    codes_get_message(handle, &bytes, &size);
    return {static_cast<const char*>(bytes), static_cast<qsizetype>(size)};
}

QByteArray gribField(long parameter, const std::vector<double>& values, const GribKeys& keys)
{
    const GribKeys usual{{"discipline", 0},
                         {"parameterCategory", 2},
                         {"parameterNumber", parameter},
                         {"typeOfFirstFixedSurface", 103},
                         {"scaleFactorOfFirstFixedSurface", 0},
                         {"scaledValueOfFirstFixedSurface", 10},
                         {"Ni", 3},
                         {"Nj", 2},
                         {"latitudeOfFirstGridPoint", 11'000'000},
                         {"latitudeOfLastGridPoint", 10'000'000},
                         {"longitudeOfFirstGridPoint", 20'000'000},
                         {"longitudeOfLastGridPoint", 22'000'000},
                         {"bitsPerValue", 16},
                         {"bitmapPresent", 1}};
    return gribFromSample(
        "regular_ll_sfc_grib2", usual + keys, [&](std::size_t i) { return values[i]; },
        values.size());
}

QByteArray eastwardWind(const std::vector<double>& values, const GribKeys& keys)
{
    return gribField(2, values, keys) + gribField(3, std::vector<double>(values.size(), 0), keys);
}

std::vector<GribNode> gribNodes(const std::string& path, std::string_view shortName)
{
    codes_grib_multi_support_on(nullptr);
    FILE* file = std::fopen(path.c_str(), "rb");
    std::vector<GribNode> nodes;
    int error = 0;
    while (codes_handle* handle = codes_grib_handle_new_from_file(nullptr, file, &error)) {
        std::array<char, 128> name{};
        std::size_t length = name.size();
        codes_get_string(handle, "shortName", name.data(), &length);
        codes_iterator* iterator = nodes.empty() && name.data() == shortName
                                       ? codes_grib_iterator_new(handle, 0, &error)
                                       : nullptr;
        if (iterator != nullptr) {
            GribNode node;
            while (codes_grib_iterator_next(iterator, &node.at.lat, &node.at.lon, &node.value) !=
                   0) {
                nodes.push_back(node);
            }
            codes_grib_iterator_delete(iterator);
        }
        codes_handle_delete(handle);
    }
    codes_grib_multi_support_reset_file(nullptr, file);
    std::fclose(file);
    return nodes;
}

Point flowMs(const sail::Forecast& forecast, LatLon place, std::optional<UtcSeconds> time)
{
    const sail::Wind wind =
        forecast.at(place, time.value_or(forecast.firstTime()), sail::Interpolation::Uv);
    const double from = wind.fromDeg * std::numbers::pi / 180;
    return Point{std::sin(from), std::cos(from)} * (-wind.speedKn / 1.9438445);
}

} // namespace roam::test
