cmake_minimum_required(VERSION 3.25)
project(mazebench VERSION 0.2.0 LANGUAGES CXX
        DESCRIPTION "Generate mazes, then verify, time and chart grid pathfinders")

option(MAZEBENCH_VIEWER "Build the viewer, where Qt is found" ${PROJECT_IS_TOP_LEVEL})
option(MAZEBENCH_TESTS "Build the tests and the examples" ${PROJECT_IS_TOP_LEVEL})
option(MAZEBENCH_BENCHMARKS "Build the programs that measure the project itself" OFF)
option(MAZEBENCH_WERROR "Treat compiler warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                    $<$<BOOL:${MAZEBENCH_WERROR}>:-Werror>)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION MATCHES "^12\\.")
  add_compile_options(-Wno-restrict)  # GCC 12 gives it falsely for "text" + std::string
endif()
# Where a function or a loop falls within a cache line changes its speed by several percent. With
# both aligned, a change to one solver does not move the times of the others.
add_compile_options(-falign-functions=64 -falign-loops=32)
if(CMAKE_CXX_COMPILER_ID MATCHES "Clang" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 19)
  add_compile_options(-Wno-deprecated-declarations)  # given for GCC 12's own std::stable_sort
endif()
# A fused multiply and add, which Arm would use, rounds otherwise and could change an output.
add_compile_options(-ffp-contract=off)
# Private headers are included by their path from here, as in "algorithms/padded_grid.hpp".
include_directories(${PROJECT_SOURCE_DIR})

include(GNUInstallDirs)

# Most of a file's time goes on the templates of library headers, so a target's files are compiled
# as one, and no two of them may define the same private name. Each further argument, such as
# "check|grade", names folders that are compiled apart from the rest, so that cores can share the
# work. -DCMAKE_UNITY_BUILD=OFF compiles each file alone, which suits editing.
function(compile_together target)
  if(DEFINED CMAKE_UNITY_BUILD)
    return()
  endif()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  set_source_files_properties(${sources} PROPERTIES UNITY_GROUP rest)
  foreach(folders IN LISTS ARGN)
    set(part ${sources})
    list(FILTER part INCLUDE REGEX "/(${folders})/[^/]*$")
    string(REPLACE "|" "_" group ${folders})
    set_source_files_properties(${part} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

# Makes mazebench::<name> from the sources given, with the current folder's public headers.
function(mazebench_library name)
  add_library(mazebench_${name} STATIC ${ARGN})
  add_library(mazebench::${name} ALIAS mazebench_${name})
  set_target_properties(mazebench_${name} PROPERTIES EXPORT_NAME ${name})
  target_compile_features(mazebench_${name} PUBLIC cxx_std_20)
  target_include_directories(mazebench_${name} PUBLIC
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  # Under the sanitizers, optimising the libraries saves the tests more than it costs the build.
  if(CMAKE_CXX_FLAGS_DEBUG MATCHES "sanitize")
    target_compile_options(mazebench_${name} PRIVATE -O1)
  endif()
endfunction()

add_subdirectory(algorithms)
add_subdirectory(generators)
if(EMSCRIPTEN)
  add_subdirectory(viewer/web)
  return()
endif()
add_subdirectory(harness)

if(MAZEBENCH_VIEWER)
  find_package(Qt6 6.4 QUIET COMPONENTS Widgets Charts Svg)
  find_package(GIF 5.1 QUIET)
  if(Qt6_FOUND AND GIF_FOUND)
    find_package(Threads REQUIRED)
    add_subdirectory(viewer)
  else()
    message(NOTICE "The viewer will not be built: it needs Qt 6 with Charts and Svg, and giflib.")
  endif()
endif()

if(MAZEBENCH_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(examples/custom_solver)
endif()

if(MAZEBENCH_BENCHMARKS)
  add_subdirectory(benchmarks)
endif()

if(PROJECT_IS_TOP_LEVEL)
  include(cmake/install.cmake)
  include(cmake/package.cmake)
endif()
