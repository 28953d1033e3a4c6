cmake_minimum_required(VERSION 3.25)
project(Roamscope VERSION 2.0.0 LANGUAGES C CXX)

option(BUILD_TESTING "Build the tests and benchmarks" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF) # moc need not wait for the libraries that a target links.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/bin)
set(QT_QML_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/imports)

find_package(Qt6 6.4 REQUIRED COMPONENTS
    Core Gui LinguistTools Qml Quick QuickWidgets PrintSupport Svg Widgets)
find_package(fmt REQUIRED)
find_package(tl-expected REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)

# Fused multiply-add rounds differently, and a run must give the same hash on every processor.
add_compile_options(-ffp-contract=off -fno-semantic-interposition
    -Wall -Wextra -Wpedantic -Wshadow -Wfloat-conversion -Wnon-virtual-dtor -Woverloaded-virtual
    -Wno-missing-field-initializers)
# GCC 12 raises these inside std::optional and std::string on correct code.
add_compile_options("$<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized;-Wno-restrict>")
# GCC takes the sources of a unity build for headers, and collects its garbage far too often.
add_compile_options(
    "$<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage;--param=ggc-min-heapsize=1048576>")
add_compile_definitions(QT_NO_KEYWORDS QT_DISABLE_DEPRECATED_BEFORE=0x060400)

find_program(MOLD mold)
if(MOLD)
    add_link_options(-fuse-ld=mold)
endif()

# For the targets of a folder whose speed hardly matters: they compile in two thirds of the time.
function(roam_optimize_lightly)
    add_compile_options($<$<CONFIG:Release>:-O1>)
endfunction()

# One folder, one library: roam_library(city SOURCES ... USES roam::sim PRIVATE_USES ...).
function(roam_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES;PRIVATE_USES")
    add_library(roam_${name} STATIC ${arg_SOURCES})
    add_library(roam::${name} ALIAS roam_${name})
    target_include_directories(roam_${name} PUBLIC ${PROJECT_SOURCE_DIR})
    target_link_libraries(roam_${name} PUBLIC ${arg_USES} PRIVATE ${arg_PRIVATE_USES})
endfunction()

add_subdirectory(core)
add_subdirectory(app)
add_subdirectory(qml)
add_subdirectory(resources)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
