#pragma once

/// \file
/// The files that Zeus and Poseidon write. They are only read. Other games use the suffixes of maps
/// and saves too, so those are known by their content alone.

#include "core/document/file_format.h"

namespace roam::zeus {

const FileFormat& gameMapFormat();
const FileFormat& savedGameFormat();
const FileFormat& adventureFormat();
/// It is recognised only to say that it cannot be opened.
const FileFormat& pharaohFormat();

} // namespace roam::zeus
