find_package(Boost 1.74 REQUIRED CONFIG)

add_executable(race-benchmark race.cpp boost_solvers.cpp)
target_link_libraries(race-benchmark PRIVATE mazebench::harness Boost::headers)

# It reads the size of the heap from glibc.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  add_executable(growth-benchmark growth.cpp)
  target_link_libraries(growth-benchmark PRIVATE mazebench::harness)
endif()
