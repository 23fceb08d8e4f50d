# The sanitize preset builds the fuzzer, which scripts/fuzz runs. Elsewhere the target only shows
# these files to editors and linters.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
if(CMAKE_CXX_FLAGS_DEBUG MATCHES "fuzzer")
  add_executable(fuzzer ${sources})
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
else()
  add_library(fuzzer OBJECT EXCLUDE_FROM_ALL ${sources})
endif()
target_link_libraries(fuzzer PRIVATE mazebench::harness)
