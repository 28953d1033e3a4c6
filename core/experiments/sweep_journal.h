#pragma once

#include "core/experiments/shard.h"

class QFile;
class QLockFile;

namespace roam {

/// A shard file that grows by a line as each run ends, so that a killed sweep can go on from there.
/// One process at a time may have it open.
class SweepJournal {
public:
    enum class Earlier { Keep, Discard };

    explicit SweepJournal(const std::string& path);
    ~SweepJournal();

    /// `blank` says which share of which sweep this is. Rows of any other are refused, and kept.
    Status open(Shard blank, Earlier earlier);

    /// With the rows that were found, and those added since.
    const Shard& shard() const { return m_shard; }
    Status add(RunRow row);
    /// For when the results are safe elsewhere.
    void remove();

private:
    Status startAfter(std::size_t keptBytes);
    Status write(const std::string& line);
    Status failure(const Error& error) const;

    std::unique_ptr<QLockFile> m_lock;
    std::unique_ptr<QFile> m_file;
    Shard m_shard;
};

} // namespace roam
