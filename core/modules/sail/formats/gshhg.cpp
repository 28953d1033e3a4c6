#include "core/modules/sail/formats/gshhg.h"

#include "core/base/fields.h"
#include "core/base/text.h"
#include "core/modules/sail/formats/gshhg_arrays.h"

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

/// netCDF is loaded when a coast is first read. It brings some forty libraries with it, and linking
/// them would more than double the start-up time of every command.
struct Netcdf {
    QLibrary library{QStringLiteral("netcdf"), QStringLiteral(NETCDF_ABI_VERSION)};
    decltype(&nc_open) open = find("nc_open");
    decltype(&nc_close) close = find("nc_close");
    decltype(&nc_strerror) errorText = find("nc_strerror");
    decltype(&nc_inq_varid) variableId = find("nc_inq_varid");
    decltype(&nc_inq_varndims) dimensionCount = find("nc_inq_varndims");
    decltype(&nc_inq_vardimid) dimensionId = find("nc_inq_vardimid");
    decltype(&nc_inq_dimlen) length = find("nc_inq_dimlen");
    decltype(&nc_get_var_int) readInts = find("nc_get_var_int");
    decltype(&nc_get_var_short) readShorts = find("nc_get_var_short");
    /// HDF5 prints the errors that netCDF expects and handles, on each thread until told not to.
    int (*setHdf5Reporter)(std::int64_t stack, void* reporter, void* data) = find("H5Eset_auto2");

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
    constexpr std::size_t maxValues = 50'000'000;
    int variable = 0;
    int dimensions = 0;
    int dimension = 0;
    std::size_t length = 0;
    if (netcdf.variableId(file, name, &variable) != NC_NOERR ||
        netcdf.dimensionCount(file, variable, &dimensions) != NC_NOERR || dimensions != 1 ||
        netcdf.dimensionId(file, variable, &dimension) != NC_NOERR ||
        netcdf.length(file, dimension, &length) != NC_NOERR || length == 0 || length > maxValues) {
        return fail(msg("not a binned GSHHG file: it lacks the array %1", std::string_view(name)));
    }
    into.resize(length);
    const int error = netcdf.read(file, variable, into.data());
    return error == NC_NOERR ? Status() : fail(verbatim(netcdf.errorText(error)), name);
}

Result<GshhgArrays> readVariables(const std::string& path)
{
    static std::mutex netcdfIsSingleThreaded;
    const std::scoped_lock lock(netcdfIsSingleThreaded);
    const Netcdf netcdf;
    if (!netcdf.library.isLoaded()) {
        return fail(msg("reading it needs the netCDF library: %1",
                        netcdf.library.errorString().toStdString()));
    }
    if (netcdf.setHdf5Reporter != nullptr) {
        netcdf.setHdf5Reporter(0, nullptr, nullptr);
    }
    int file = 0;
    if (const int error = netcdf.open(path.c_str(), NC_NOWRITE, &file); error != NC_NOERR) {
        return fail(
            msg("cut off, or not a netCDF file (%1)", std::string_view(netcdf.errorText(error))));
    }
    const auto close = qScopeGuard([&] { netcdf.close(file); });

    GshhgArrays stored;
    Status status;
    GshhgArrays::forEach(stored, [&](const char* name, auto& into) {
        status = status ? readVariable(netcdf, file, name, into) : status;
    });
    return status.map([&] { return std::move(stored); });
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
    return fail(msg("the coastlines at %1 resolution (%2) are missing: install the package "
                    "gmt-gshhg-%3, or set %4 to their folder",
                    nounFor(nameOf(resolution)), name,
                    nameOf(resolution < Resolution::High ? Resolution::Low : resolution),
                    std::string_view(gshhgFolderVariable)));
}

} // namespace

Result<sail::Coast> readCoast(const std::string& resolution)
{
    return fromValue<Resolution>(resolution).and_then([](Resolution which) {
        return findFile(which).and_then([&](const std::string& path) {
            // The stored arrays are freed before the index is built.
            Result<BinnedShores> shores = readVariables(path).and_then(
                [&](const GshhgArrays& stored) { return shoresOf(stored, which); });
            return shores.map([](BinnedShores& read) { return sail::Coast(std::move(read)); })
                .map_error([&](const Error& error) { return error.inFile(path); });
        });
    });
}

} // namespace roam
