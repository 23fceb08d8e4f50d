find_package(Boost 1.74 REQUIRED CONFIG)

# They read the size of the heap from glibc.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  add_executable(speed-benchmark speed.cpp boost_solvers.cpp)
  target_link_libraries(speed-benchmark PRIVATE mazebench::harness Boost::headers)

  add_executable(growth-benchmark growth.cpp)
  target_link_libraries(growth-benchmark PRIVATE mazebench::harness)
endif()
