# Each bench_NAME.cpp is a program that prints its figures beside their targets.
add_custom_target(benchmarks)

function(roam_benchmark name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES")
    add_executable(bench_${name} EXCLUDE_FROM_ALL bench_${name}.cpp ${arg_SOURCES})
    target_link_libraries(bench_${name} PRIVATE roam::formats ${arg_USES})
    add_dependencies(benchmarks bench_${name})
endfunction()
roam_benchmark(render USES roam::render)
roam_benchmark(paging USES roam::fauna)
roam_benchmark(world USES roam::render)
roam_benchmark(city SOURCES large_city.cpp)
roam_benchmark(advisor SOURCES large_city.cpp)

# GEOS is only a baseline, so the rest builds without it.
pkg_check_modules(geos IMPORTED_TARGET geos)
if(geos_FOUND)
    roam_benchmark(sailing USES roam::render PkgConfig::geos)
endif()
roam_benchmark(history SOURCES large_city.cpp)
roam_benchmark(window USES roam::desktop)
roam_benchmark(sweep)
