# It reads peak memory in the units that Linux reports.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  add_executable(generators-benchmark generators.cpp)
  target_link_libraries(generators-benchmark PRIVATE mazebench::harness)
endif()
