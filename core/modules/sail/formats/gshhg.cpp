#include "core/modules/sail/formats/gshhg.h"

#include "core/base/fields.h"
#include "core/base/text.h"
#include "core/modules/sail/formats/gshhg_arrays.h"
#include "core/modules/sail/formats/netcdf_file.h"

#include <QFileInfo>
#include <QStandardPaths>

#include <fmt/core.h>

#include <stdexcept>

namespace roam {
namespace {

using sail::BinnedShores;
using sail::Resolution;

/// The checksums of the files of GSHHG 2.3.7, from crude to full.
constexpr std::array<std::uint64_t, 5> releasedChecksums{0xd25ac39d2e9aec3f, 0x54517d0496cd6720,
                                                         0xe9b29d0a36152bb0, 0x5dfa1486ce438fbd,
                                                         0xd7facc70cce27892};

Result<NetcdfFile::Array> findArray(const NetcdfFile& file, const char* name)
{
    constexpr std::size_t maxValues = 50'000'000;
    const std::optional<NetcdfFile::Array> array = file.find(name);
    if (!array || array->length == 0 || array->length > maxValues) {
        return fail(msg("not a binned GSHHG file: it lacks the array %1", std::string_view(name)));
    }
    return *array;
}

Result<GshhgArrays> readArrays(const NetcdfFile& file)
{
    GshhgArrays stored;
    Status status;
    GshhgArrays::forEach(stored, [&](const char* name, std::vector<int>& into) {
        status = status.and_then([&] { return findArray(file, name); })
                     .and_then([&](const NetcdfFile::Array& array) {
                         into.resize(array.length);
                         return file.read(array, 0, into);
                     });
    });
    return status.map([&] { return std::move(stored); });
}

/// The two arrays of coordinates, which are nearly all of a file. They stay compressed until read.
struct GshhgPoints {
    std::shared_ptr<const NetcdfFile> file;
    NetcdfFile::Array easts;
    NetcdfFile::Array norths;

    static Result<GshhgPoints> of(const std::shared_ptr<const NetcdfFile>& file)
    {
        const auto easts = findArray(*file, "Relative_longitude_from_SW_corner_of_bin");
        const auto norths = findArray(*file, "Relative_latitude_from_SW_corner_of_bin");
        if (!easts || !norths) {
            return fail(easts ? norths.error() : easts.error());
        }
        return GshhgPoints{file, *easts, *norths};
    }

    std::size_t size() const { return std::min(easts.length, norths.length); }

    Result<std::vector<BinnedShores::Vertex>> read(std::size_t first, std::size_t count) const
    {
        std::vector<short> xs(count);
        std::vector<short> ys(count);
        return file->read(easts, first, xs)
            .and_then([&] { return file->read(norths, first, ys); })
            .map([&] {
                std::vector<BinnedShores::Vertex> vertices(count);
                // They are declared signed, but meant unsigned.
                std::ranges::transform(xs, ys, vertices.begin(), [](short x, short y) {
                    return BinnedShores::Vertex{static_cast<std::uint16_t>(x),
                                                static_cast<std::uint16_t>(y)};
                });
                return vertices;
            });
    }

    /// Finds damage now, so that no search or drawing meets it later. A released file is known by
    /// its checksum, and any other is read through once.
    Status check() const
    {
        if (std::ranges::count(releasedChecksums, file->checksum()) > 0) {
            return {};
        }
        constexpr std::size_t batch = 1 << 18;
        for (std::size_t first = 0; first < size(); first += batch) {
            if (const auto vertices = read(first, std::min(batch, size() - first)); !vertices) {
                return fail(msg("damaged: %1", vertices.error().text()));
            }
        }
        return {};
    }

    /// After check(), only a lack of memory can make this fail.
    std::vector<BinnedShores::Vertex> operator()(const BinnedShores::Bin& bin) const
    {
        auto vertices = read(bin.firstVertex, bin.vertexCount);
        if (!vertices) {
            throw std::runtime_error(vertices.error().message());
        }
        return std::move(*vertices);
    }
};

Result<sail::Coast> coastOf(const GshhgPoints& points, Resolution resolution)
{
    return points.check()
        .and_then([&] { return readArrays(*points.file); })
        .and_then([&](const GshhgArrays& stored) { return directoryOf(stored, points.size()); })
        .map([&](BinnedShores::Directory&& directory) {
            return sail::Coast({resolution, std::move(directory), points});
        });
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
            return NetcdfFile::open(path)
                .and_then(GshhgPoints::of)
                .and_then([&](const GshhgPoints& points) { return coastOf(points, which); })
                .map_error([&](const Error& error) { return error.inFile(path); });
        });
    });
}

} // namespace roam
