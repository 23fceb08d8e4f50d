find_package(Boost 1.74 REQUIRED CONFIG)

add_executable(race-benchmark race.cpp boost_solvers.cpp)
target_link_libraries(race-benchmark PRIVATE mazebench::harness Boost::headers)
