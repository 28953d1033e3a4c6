#pragma once

/// \file
/// GRIB messages for tests, made from ecCodes' own samples.

#include "core/modules/sail/earth/forecast.h"

#include <QByteArray>

#include <functional>

namespace roam::test {

using GribKeys = std::vector<std::pair<const char*, long>>;

GribKeys operator+(GribKeys first, const GribKeys& second);

/// A sample with the keys set in order. `valueAt` is given each index in the file's order, and 9999
/// is masked if there is a bitmap. With no `count`, the sample's number of values is kept.
QByteArray gribFromSample(const char* sample, const GribKeys& keys,
                          const std::function<double(std::size_t)>& valueAt, std::size_t count = 0);

/// A GRIB 2 field at 10 m on 3 x 2 nodes, from 11 north and 20 east to 10 north and 22 east, unless
/// `keys` say otherwise. 9999 is masked.
QByteArray gribField(long parameter, const std::vector<double>& values, const GribKeys& keys = {});
/// U and V, of which V is 0.
QByteArray eastwardWind(const std::vector<double>& values, const GribKeys& keys = {});

struct GribNode {
    LatLon at;
    double value = 0;
};

/// The nodes of the file's first field with that short name, as ecCodes' iterator gives them.
std::vector<GribNode> gribNodes(const std::string& path, std::string_view shortName);

/// The wind's velocity, by default at the forecast's first time.
Point flowMs(const sail::Forecast& forecast, LatLon place, std::optional<UtcSeconds> time = {});

} // namespace roam::test
