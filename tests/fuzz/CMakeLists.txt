pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)

roam_library(fuzz_targets
    SOURCES
        caesar_targets.cpp
        document_targets.cpp
        experiment_targets.cpp
        sail_targets.cpp
        targets.cpp
        text_targets.cpp
        tiled_targets.cpp
        trace_targets.cpp
        zeus_targets.cpp
    USES roam::test_support
    PRIVATE_USES roam::fauna_path_csv roam::test_game_file roam::test_zip PkgConfig::zstd)

roam_test(fuzz_seeds SOURCES test_fuzz_seeds.cpp USES roam::fuzz_targets)

# Every build compiles the entry points, but only the "fuzz" preset has libFuzzer to call them.
if(CMAKE_CXX_FLAGS_DEBUG MATCHES "fuzzer-no-link")
    add_executable(fuzz entry.cpp)
    target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
else()
    add_library(fuzz OBJECT entry.cpp)
endif()
target_link_libraries(fuzz PRIVATE roam::fuzz_targets roam::registry)
