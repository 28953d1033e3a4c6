pkg_check_modules(sleef REQUIRED IMPORTED_TARGET sleef)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)

roam_library(base
    SOURCES
        fields.cpp
        geo.cpp
        geometry.cpp
        hash.cpp
        members.cpp
        message.cpp
        parallel.cpp
        portable_math.cpp
        result.cpp
        spelling.cpp
        text.cpp
        thread_pool.cpp
        time.cpp
        value.cpp
    USES fmt::fmt tl::expected
    PRIVATE_USES PkgConfig::sleef PkgConfig::xxhash)
target_include_directories(roam_base PRIVATE $<TARGET_PROPERTY:Qt6::Core,INTERFACE_INCLUDE_DIRECTORIES>)
