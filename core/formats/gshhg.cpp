#include "core/formats/gshhg.h"

#include "core/base/fields.h"

#include <QFileInfo>
#include <QLibrary>
#include <QScopeGuard>
#include <QStandardPaths>

#include <fmt/core.h>
#include <netcdf.h>

#include <mutex>

namespace roam {
namespace {

using sail::BinnedShores;
using sail::Resolution;

/// The variables that are needed, as they are stored.
struct Variables {
    std::vector<int> binMinutes;
    std::vector<int> firstPieces;
    std::vector<int> pieceCounts;
    std::vector<int> cornerLevels;
    std::vector<int> pieceFacts;
    std::vector<int> firstPoints;
    std::vector<int> shorelines;
    std::vector<short> easts; ///< Declared signed, but meant unsigned.
    std::vector<short> norths;
};

/// netCDF is loaded when a coast is first read. It brings some forty libraries with it, and linking
/// them would more than double the start-up time of every command.
struct Netcdf {
    QLibrary library{QStringLiteral(ROAMSCOPE_NETCDF_LIBRARY)};
    decltype(&nc_open) open = find("nc_open");
    decltype(&nc_close) close = find("nc_close");
    decltype(&nc_strerror) errorText = find("nc_strerror");
    decltype(&nc_inq_varid) variableId = find("nc_inq_varid");
    decltype(&nc_inq_varndims) dimensionCount = find("nc_inq_varndims");
    decltype(&nc_inq_vardimid) dimensionId = find("nc_inq_vardimid");
    decltype(&nc_inq_dimlen) length = find("nc_inq_dimlen");
    decltype(&nc_get_var_int) readInts = find("nc_get_var_int");
    decltype(&nc_get_var_short) readShorts = find("nc_get_var_short");
    /// Of HDF5, which netCDF brings.
    int (*setErrorPrinter)(std::int64_t stack, void* printer, void* data) = find("H5Eset_auto2");

    struct Symbol {
        QFunctionPointer address;

        template <class Function>
        operator Function*() const
        {
            return reinterpret_cast<Function*>(address);
        }
    };
    Symbol find(const char* name) { return {library.resolve(name)}; }

    int read(int file, int variable, int* into) const { return readInts(file, variable, into); }
    int read(int file, int variable, short* into) const { return readShorts(file, variable, into); }
};

template <class T>
Status readVariable(const Netcdf& netcdf, int file, const char* name, std::vector<T>& into)
{
    constexpr std::size_t mostValues = 50'000'000;
    int variable = 0;
    int dimensions = 0;
    int dimension = 0;
    std::size_t length = 0;
    if (netcdf.variableId(file, name, &variable) != NC_NOERR ||
        netcdf.dimensionCount(file, variable, &dimensions) != NC_NOERR || dimensions != 1 ||
        netcdf.dimensionId(file, variable, &dimension) != NC_NOERR ||
        netcdf.length(file, dimension, &length) != NC_NOERR || length == 0 || length > mostValues) {
        return fail(fmt::format("not a binned GSHHG file: it lacks the array {}", name));
    }
    into.resize(length);
    const int error = netcdf.read(file, variable, into.data());
    return error == NC_NOERR ? Status() : fail(netcdf.errorText(error), name);
}

Result<Variables> readVariables(const std::string& path)
{
    static std::mutex netcdfIsSingleThreaded;
    const std::scoped_lock lock(netcdfIsSingleThreaded);
    const Netcdf netcdf;
    if (!netcdf.library.isLoaded()) {
        return fail("reading it needs the netCDF library: " +
                    netcdf.library.errorString().toStdString());
    }
    // netCDF asks for attributes that are absent, and silences HDF5 only on the first thread to
    // call.
    if (netcdf.setErrorPrinter != nullptr) {
        netcdf.setErrorPrinter(0, nullptr, nullptr);
    }
    int file = 0;
    if (const int error = netcdf.open(path.c_str(), NC_NOWRITE, &file); error != NC_NOERR) {
        return fail(fmt::format("cut off, or not a netCDF file ({})", netcdf.errorText(error)));
    }
    const auto close = qScopeGuard([&] { netcdf.close(file); });

    Variables stored;
    Status status;
    const auto read = [&](const char* name, auto& into) {
        status = status ? readVariable(netcdf, file, name, into) : status;
    };
    read("Bin_size_in_minutes", stored.binMinutes);
    read("Id_of_first_segment_in_a_bin", stored.firstPieces);
    read("N_segments_in_a_bin", stored.pieceCounts);
    read("Embedded_node_levels_in_a_bin", stored.cornerLevels);
    read("Embedded_npts_levels_exit_entry_for_a_segment", stored.pieceFacts);
    read("Id_of_first_point_in_a_segment", stored.firstPoints);
    read("Id_of_GSHHS_ID", stored.shorelines);
    read("Relative_longitude_from_SW_corner_of_bin", stored.easts);
    read("Relative_latitude_from_SW_corner_of_bin", stored.norths);
    return status.map([&] { return std::move(stored); });
}

bool isWithin(std::int64_t first, std::int64_t count, std::size_t size)
{
    return first >= 0 && count >= 0 && first + count <= static_cast<std::int64_t>(size);
}

bool hasMatchingSizes(const Variables& stored)
{
    const int binDeg = stored.binMinutes.front() / 60;
    if (binDeg < 1 || 180 % binDeg != 0) {
        return false;
    }
    const auto bins = static_cast<std::size_t>(360 / binDeg) * (180 / binDeg);
    return stored.firstPieces.size() == bins && stored.pieceCounts.size() == bins &&
           stored.cornerLevels.size() == bins && stored.easts.size() == stored.norths.size() &&
           stored.firstPoints.size() == stored.pieceFacts.size() &&
           stored.shorelines.size() == stored.pieceFacts.size();
}

/// False if the bin refers to what the file does not hold.
bool addBin(const Variables& stored, std::size_t index, BinnedShores& shores)
{
    constexpr int closedRing = 4;
    const auto threeBits = [](int word, int shift) {
        return static_cast<std::uint8_t>(word >> shift & 7);
    };
    const int first = stored.firstPieces[index];
    if (!isWithin(first, stored.pieceCounts[index], stored.pieceFacts.size())) {
        return false;
    }
    const int levels = stored.cornerLevels[index];
    BinnedShores::Bin bin{
        static_cast<std::uint32_t>(shores.pieces.size()),
        0,
        {threeBits(levels, 9), threeBits(levels, 6), threeBits(levels, 3), threeBits(levels, 0)}};
    for (int i = first; i < first + stored.pieceCounts[index]; ++i) {
        const int facts = stored.pieceFacts[i];
        const int points = facts >> 9;
        const std::uint8_t level = threeBits(facts, 6);
        if (!isWithin(stored.firstPoints[i], points, stored.easts.size())) {
            return false;
        }
        // Level 6 is Antarctica again, without its ice shelves, which boats cannot cross.
        if (level >= 1 && level <= 4 && points >= 2) {
            shores.pieces.push_back({static_cast<std::uint32_t>(stored.firstPoints[i]),
                                     static_cast<std::uint32_t>(points), stored.shorelines[i],
                                     level, threeBits(facts, 0) == closedRing});
            ++bin.pieceCount;
        }
    }
    shores.bins.push_back(bin);
    return true;
}

Result<BinnedShores> toShores(const Variables& stored, Resolution resolution)
{
    BinnedShores shores{
        .resolution = resolution, .binDeg = stored.binMinutes.front() / 60, .bins = {}};
    bool isSound = hasMatchingSizes(stored);
    for (std::size_t i = 0; isSound && i < stored.firstPieces.size(); ++i) {
        isSound = addBin(stored, i, shores);
    }
    if (!isSound) {
        return fail("damaged: its arrays do not fit together");
    }
    shores.vertices.resize(stored.easts.size());
    std::ranges::transform(stored.easts, stored.norths, shores.vertices.begin(),
                           [](short x, short y) {
                               return BinnedShores::Vertex{static_cast<std::uint16_t>(x),
                                                           static_cast<std::uint16_t>(y)};
                           });
    return shores;
}

Result<std::string> findFile(Resolution resolution)
{
    const std::string name = fmt::format("binned_GSHHS_{}.nc", nameOf(resolution).front());
    const QString folder = qEnvironmentVariable(gshhgFolderVariable);
    const QString path = folder.isEmpty()
                             ? QStandardPaths::locate(QStandardPaths::GenericDataLocation,
                                                      QString::fromStdString("gmt-gshhg/" + name))
                             : folder + '/' + QString::fromStdString(name);
    if (!path.isEmpty() && QFileInfo(path).isFile()) {
        return QFileInfo(path).canonicalFilePath().toStdString();
    }
    return fail(fmt::format("the coastlines at {} resolution ({}) are missing: install the package "
                            "gmt-gshhg-{}, or set "
                            "{} to their folder",
                            nameOf(resolution), name,
                            nameOf(resolution < Resolution::High ? Resolution::Low : resolution),
                            gshhgFolderVariable));
}

} // namespace

Result<sail::Coast> readCoast(const std::string& resolution)
{
    return fromValue<Resolution>(resolution).and_then([](Resolution which) {
        return findFile(which).and_then([&](const std::string& path) {
            // The stored arrays are let go before the index is built.
            Result<BinnedShores> shores = readVariables(path).and_then(
                [&](const Variables& stored) { return toShores(stored, which); });
            return shores.map([](BinnedShores& read) { return sail::Coast(std::move(read)); })
                .map_error([&](const Error& error) { return error.inFile(path); });
        });
    });
}

} // namespace roam
