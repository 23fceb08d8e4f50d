find_package(benchmark REQUIRED)
find_package(Boost 1.74 REQUIRED CONFIG)
find_package(CLI11 REQUIRED)
find_package(fmt 9 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(yaml-cpp REQUIRED)
# libzip's own CMake package fails unless its command-line tools are installed too.
find_path(ZIP_INCLUDE_DIR zip.h REQUIRED)
find_library(ZIP_LIBRARY zip REQUIRED)

include(${PROJECT_SOURCE_DIR}/cmake/built_in.cmake)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
if(WIN32)
  list(FILTER sources EXCLUDE REGEX "/harness/system/posix/")
else()
  list(FILTER sources EXCLUDE REGEX "/harness/system/windows/")
endif()
mazebench_library(harness ${sources} ${CMAKE_CURRENT_BINARY_DIR}/built_in.cpp)
# No public header needs these libraries, and the header-only ones leave nothing to link.
target_link_libraries(mazebench_harness
  PUBLIC mazebench::generators fmt::fmt
  PRIVATE benchmark::benchmark ${YAML_CPP_LIBRARIES} ${ZIP_LIBRARY}
          $<BUILD_INTERFACE:Boost::headers> $<BUILD_INTERFACE:CLI11::CLI11>
          $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
target_include_directories(mazebench_harness SYSTEM PRIVATE ${ZIP_INCLUDE_DIR})
# These two are only headers. conda-forge has stb's only inside its package of mlpack.
find_path(STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb mlpack/core/stb/bundled REQUIRED)
find_path(UTFCPP_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED)
target_include_directories(mazebench_harness SYSTEM PRIVATE ${STB_INCLUDE_DIR} ${UTFCPP_INCLUDE_DIR})
if(WIN32)  # each program needs the manifest, by which its arguments are UTF-8
  target_link_libraries(mazebench_harness PRIVATE shlwapi)
  target_sources(mazebench_harness INTERFACE
                 $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/system/windows/manifest.rc>)
endif()
compile_together(mazebench_harness "check|grade|cli" "files|grid|results|text" pictures
                 "system|posix|windows")
# Only the verifier and the loops over pixels must be fast. Optimising all would double the build.
target_compile_options(mazebench_harness PRIVATE $<$<CONFIG:Release>:-O1>)
set_source_files_properties(verify/certificate.cpp verify/distance_field.cpp verify/legal_moves.cpp
  verify/reference_solver.cpp verify/replay.cpp files/pictures/shading.cpp files/pictures/strips.cpp
  PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
# Boost.Math's `long double` tables fail under Valgrind, which has only 64-bit floating point.
target_compile_definitions(mazebench_harness PRIVATE BOOST_MATH_PROMOTE_DOUBLE_POLICY=false
  MAZEBENCH_VERSION="${PROJECT_VERSION}" MAZEBENCH_BUILD_TYPE="$<CONFIG>"
  MAZEBENCH_COMPILER="${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}")

add_executable(mazebench cli/main.cpp)
target_link_libraries(mazebench PRIVATE mazebench::harness)
