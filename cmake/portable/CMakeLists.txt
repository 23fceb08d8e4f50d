# mazebench as one static program, for any compiler that Debian has; scripts/package builds this.
# Debian's compiled libraries suit only Debian, so they are built from their sources in SOURCES, or
# used as headers.
cmake_minimum_required(VERSION 3.25)
project(portable LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 20)
add_compile_options(-ffunction-sections -pthread)
add_link_options(-static -s -pthread -Wl,--gc-sections)
if(WIN32)  # the stack that Linux gives, and the same bytes from each build
  add_link_options(-Wl,--stack,8388608,--no-insert-timestamp)
endif()

# Only these folders of /usr/include, since the rest of it belongs to this system.
set(headers ${PROJECT_BINARY_DIR}/headers)
file(MAKE_DIRECTORY ${headers})
foreach(folder boost CLI fmt nlohmann stb utf8cpp)
  file(CREATE_LINK /usr/include/${folder} ${headers}/${folder} SYMBOLIC)
endforeach()
include_directories(SYSTEM ${headers} ${SOURCES}/benchmark/include
                    ${SOURCES}/yaml-cpp/include ${SOURCES}/zlib ${PROJECT_BINARY_DIR}/libzip)
add_compile_definitions(FMT_HEADER_ONLY BENCHMARK_STATIC_DEFINE YAML_CPP_STATIC_DEFINE ZIP_STATIC)
set(STB_INCLUDE_DIR ${headers}/stb)
set(UTFCPP_INCLUDE_DIR ${headers}/utf8cpp)

# Makes find_package(<package>) succeed, and give the target, which links with the rest.
function(provide package target)
  add_library(${target} INTERFACE IMPORTED)
  target_link_libraries(${target} INTERFACE ${ARGN})
  file(WRITE ${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/${package}Config.cmake "")
  file(WRITE ${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/${package}ConfigVersion.cmake
       "set(PACKAGE_VERSION_COMPATIBLE TRUE)")
endfunction()

function(library_from_source target pattern)
  file(GLOB sources ${SOURCES}/${pattern})
  list(FILTER sources EXCLUDE REGEX "_main\\.cc$|/gz[a-z]+\\.c$")
  add_library(${target} STATIC ${sources})
  target_compile_options(${target} PRIVATE -w ${ARGN})
endfunction()
library_from_source(static_benchmark benchmark/src/*.cc -O0 -DHAVE_STD_REGEX -DHAVE_STEADY_CLOCK)
library_from_source(static_yaml yaml-cpp/src/*.cpp -O0)
library_from_source(static_zlib zlib/*.c -O1)
# Nothing in these is timed, and this way they compile quickly.
set_target_properties(static_benchmark static_yaml PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

provide(benchmark benchmark::benchmark static_benchmark $<$<BOOL:${WIN32}>:shlwapi>)
provide(Boost Boost::headers)
provide(CLI11 CLI11::CLI11)
provide(fmt fmt::fmt)
provide(nlohmann_json nlohmann_json::nlohmann_json)
provide(yaml-cpp yaml-cpp::yaml-cpp static_yaml)
provide(ZLIB ZLIB::ZLIB static_zlib)
set(YAML_CPP_LIBRARIES yaml-cpp::yaml-cpp)

foreach(option BUILD_SHARED_LIBS BUILD_TOOLS BUILD_REGRESS BUILD_EXAMPLES BUILD_DOC LIBZIP_DO_INSTALL
        ENABLE_BZIP2 ENABLE_LZMA ENABLE_ZSTD ENABLE_COMMONCRYPTO ENABLE_GNUTLS ENABLE_MBEDTLS
        ENABLE_OPENSSL ENABLE_WINDOWS_CRYPTO)
  set(${option} OFF CACHE BOOL "")
endforeach()
set(CMAKE_C_FLAGS_RELEASE "-O1 -w")
set(CMAKE_FIND_PACKAGE_PREFER_CONFIG ON)
set(CMAKE_POLICY_DEFAULT_CMP0063 NEW)
add_subdirectory(${SOURCES}/libzip libzip EXCLUDE_FROM_ALL)
set(ZIP_INCLUDE_DIR ${SOURCES}/libzip/lib)
set(ZIP_LIBRARY zip)

add_subdirectory(../.. mazebench)
if(WIN32 AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  target_sources(mazebench PRIVATE utf8_paths.cpp)
  target_link_options(mazebench PRIVATE -Wl,--wrap=mbrtowc)
endif()
