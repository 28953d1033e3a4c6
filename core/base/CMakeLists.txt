pkg_check_modules(sleef REQUIRED IMPORTED_TARGET sleef)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)

roam_library(base
    SOURCES
        fields.cpp
        geo.cpp
        geometry.cpp
        hash.cpp
        members.cpp
        parallel.cpp
        portable_math.cpp
        result.cpp
        spelling.cpp
        text.cpp
        thread_pool.cpp
        time.cpp
        value.cpp
    USES fmt::fmt tl::expected
    PRIVATE_USES PkgConfig::sleef PkgConfig::xxhash Qt6::Core)
