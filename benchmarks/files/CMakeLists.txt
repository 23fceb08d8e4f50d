# It reads peak memory in the units that Linux reports.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  add_executable(readers-benchmark readers.cpp)
  target_link_libraries(readers-benchmark PRIVATE mazebench::harness)
endif()
