#include "core/modules/sail/formats/netcdf_file.h"

#include "core/io/files.h"

#include <QFile>
#include <QLibrary>

#include <netcdf.h>
#include <netcdf_mem.h>
#include <sys/mman.h>
#include <xxhash.h>

#include <mutex>

namespace roam {
namespace {

/// netCDF is loaded when a file is first opened. It brings some forty libraries with it, and
/// linking them would more than double the start-up time of every command.
struct Netcdf {
    QLibrary library{QStringLiteral("netcdf"), QStringLiteral(NETCDF_ABI_VERSION)};
    decltype(&nc_initialize) initialize = find("nc_initialize");
    decltype(&nc_open_mem) open = find("nc_open_mem");
    decltype(&nc_close) close = find("nc_close");
    decltype(&nc_strerror) errorText = find("nc_strerror");
    decltype(&nc_inq_varid) variableId = find("nc_inq_varid");
    decltype(&nc_inq_varndims) dimensionCount = find("nc_inq_varndims");
    decltype(&nc_inq_vardimid) dimensionId = find("nc_inq_vardimid");
    decltype(&nc_inq_dimlen) length = find("nc_inq_dimlen");
    decltype(&nc_set_chunk_cache) setChunkCache = find("nc_set_chunk_cache");
    decltype(&nc_get_vara_int) readInts = find("nc_get_vara_int");
    decltype(&nc_get_vara_short) readShorts = find("nc_get_vara_short");
    int (*setHdf5Reporter)(std::int64_t stack, void* reporter, void* data) = find("H5Eset_auto2");

    static inline constinit std::mutex mutex;
    /// Set at exit, just before the library shuts itself down. A static object may hold a file for
    /// longer than that.
    static inline constinit bool isShutDown = false;

    Netcdf()
    {
        if (library.isLoaded()) {
            initialize(); // It registers its exit handlers now, so they run after the destructor.
            // For each array. That is enough for the chunks that neighbouring reads share.
            setChunkCache(mebibyte, 521, 0.75F);
        }
    }

    ~Netcdf()
    {
        const std::scoped_lock lock(mutex);
        isShutDown = true;
    }

    struct Symbol {
        QFunctionPointer address;

        template <class Function>
        operator Function*() const
        {
            return reinterpret_cast<Function*>(address);
        }
    };
    Symbol find(const char* name) { return {library.resolve(name)}; }
};

/// Access to the library, which only one thread may use at a time.
class LockedNetcdf {
public:
    const Netcdf* operator->() const
    {
        static const Netcdf netcdf;
        // HDF5 prints the errors that netCDF expects and handles, on each thread until told not to.
        if (netcdf.setHdf5Reporter != nullptr) {
            netcdf.setHdf5Reporter(0, nullptr, nullptr);
        }
        return &netcdf;
    }

    Status statusOf(int error, const char* array) const
    {
        return error == NC_NOERR ? Status() : fail(verbatim((*this)->errorText(error)), array);
    }

private:
    std::scoped_lock<std::mutex> m_lock{Netcdf::mutex};
};

constexpr std::align_val_t hugePageSize{2 * mebibyte};

/// Huge pages, where the system has them, make the first write to a large buffer much quicker.
char* allocateOnHugePages(std::size_t size)
{
    void* bytes = ::operator new(size, hugePageSize);
#ifdef MADV_HUGEPAGE
    madvise(bytes, size, MADV_HUGEPAGE);
#endif
    return static_cast<char*>(bytes);
}

} // namespace

void NetcdfFile::Free::operator()(char* bytes) const
{
    ::operator delete(bytes, hugePageSize);
}

Result<std::shared_ptr<const NetcdfFile>> NetcdfFile::open(const std::string& path)
{
    const std::shared_ptr<NetcdfFile> file(new NetcdfFile);
    return file->copyBytes(path).and_then([&] { return file->openBytes(); }).map([&] {
        return std::shared_ptr<const NetcdfFile>(file);
    });
}

NetcdfFile::~NetcdfFile()
{
    if (const LockedNetcdf netcdf; m_id && !Netcdf::isShutDown) {
        netcdf->close(*m_id);
    }
}

Status NetcdfFile::copyBytes(const std::string& path)
{
    constexpr std::int64_t maxMebibytes = 256;
    QFile file(QString::fromStdString(path));
    const qint64 size = file.size();
    if (size > maxMebibytes * mebibyte) {
        return fail(msg("the file is over the limit of %1 MiB", maxMebibytes));
    }
    m_bytes.reset(allocateOnHugePages(size));
    const qint64 copied = file.open(QIODevice::ReadOnly) ? file.read(m_bytes.get(), size) : -1;
    if (copied < 0) {
        return fail(msg("cannot be read: %1", file.errorString().toStdString()));
    }
    m_size = copied;
    return {};
}

Status NetcdfFile::openBytes()
{
    const LockedNetcdf netcdf;
    if (!netcdf->library.isLoaded()) {
        return fail(msg("reading it needs the netCDF library: %1",
                        netcdf->library.errorString().toStdString()));
    }
    int id = 0;
    if (const int error = netcdf->open("copy", NC_NOWRITE, m_size, m_bytes.get(), &id);
        error != NC_NOERR) {
        return fail(
            msg("cut off, or not a netCDF file (%1)", std::string_view(netcdf->errorText(error))));
    }
    m_id = id;
    return {};
}

std::uint64_t NetcdfFile::checksum() const
{
    return XXH3_64bits(m_bytes.get(), m_size);
}

std::optional<NetcdfFile::Array> NetcdfFile::find(const char* name) const
{
    const LockedNetcdf netcdf;
    Array array{name};
    int dimensions = 0;
    int dimension = 0;
    const bool isFound = netcdf->variableId(*m_id, name, &array.id) == NC_NOERR &&
                         netcdf->dimensionCount(*m_id, array.id, &dimensions) == NC_NOERR &&
                         dimensions == 1 &&
                         netcdf->dimensionId(*m_id, array.id, &dimension) == NC_NOERR &&
                         netcdf->length(*m_id, dimension, &array.length) == NC_NOERR;
    return isFound ? std::optional(array) : std::nullopt;
}

Status NetcdfFile::read(const Array& array, std::size_t first, std::span<int> into) const
{
    const LockedNetcdf netcdf;
    const std::size_t count = into.size();
    return netcdf.statusOf(netcdf->readInts(*m_id, array.id, &first, &count, into.data()),
                           array.name);
}

Status NetcdfFile::read(const Array& array, std::size_t first, std::span<short> into) const
{
    const LockedNetcdf netcdf;
    const std::size_t count = into.size();
    return netcdf.statusOf(netcdf->readShorts(*m_id, array.id, &first, &count, into.data()),
                           array.name);
}

} // namespace roam
