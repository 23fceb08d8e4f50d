# mazebench as one static program, for any compiler that Debian has; scripts/package builds this.
# Debian's compiled libraries suit only Debian, so Google Benchmark is built from BENCHMARK_SOURCE,
# and the others are used as headers.
cmake_minimum_required(VERSION 3.25)
project(portable LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
add_compile_options(-ffunction-sections -pthread)
add_link_options(-static -s -pthread -Wl,--gc-sections)
if(WIN32)  # the stack that Linux gives, and the same bytes from each build
  add_link_options(-Wl,--stack,8388608,--no-insert-timestamp)
endif()

# Only these folders of /usr/include, since the rest of it belongs to this system.
set(headers ${PROJECT_BINARY_DIR}/headers)
file(MAKE_DIRECTORY ${headers})
foreach(folder boost CLI fmt nlohmann stb)
  file(CREATE_LINK /usr/include/${folder} ${headers}/${folder} SYMBOLIC)
endforeach()
include_directories(SYSTEM ${headers} ${BENCHMARK_SOURCE}/include)
add_compile_definitions(FMT_HEADER_ONLY BENCHMARK_STATIC_DEFINE)
set(STB_INCLUDE_DIR ${headers}/stb)

# Makes find_package(<package>) succeed, and give the target.
function(provide package target)
  add_library(${target} INTERFACE IMPORTED)
  file(WRITE ${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/${package}Config.cmake "")
  file(WRITE ${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/${package}ConfigVersion.cmake
       "set(PACKAGE_VERSION_COMPATIBLE TRUE)")
endfunction()
provide(benchmark benchmark::benchmark)
provide(Boost Boost::headers)
provide(CLI11 CLI11::CLI11)
provide(fmt fmt::fmt)
provide(nlohmann_json nlohmann_json::nlohmann_json)

file(GLOB sources ${BENCHMARK_SOURCE}/src/*.cc)
list(FILTER sources EXCLUDE REGEX "_main\\.cc$")
add_library(google_benchmark STATIC ${sources})
set_target_properties(google_benchmark PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_compile_definitions(google_benchmark PRIVATE HAVE_STD_REGEX HAVE_STEADY_CLOCK)
target_compile_options(google_benchmark PRIVATE -O0 -w)  # nothing in it is timed
target_link_libraries(benchmark::benchmark INTERFACE google_benchmark $<$<BOOL:${WIN32}>:shlwapi>)

add_subdirectory(../.. mazebench)
if(WIN32 AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  target_sources(mazebench PRIVATE utf8_paths.cpp)
  target_link_options(mazebench PRIVATE -Wl,--wrap=mbrtowc)
endif()
