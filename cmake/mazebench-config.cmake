# find_package(mazebench) gives mazebench::algorithms, mazebench::generators and mazebench::harness.
include(CMakeFindDependencyMacro)
find_dependency(benchmark)
find_dependency(fmt)
find_dependency(yaml-cpp)

include(${CMAKE_CURRENT_LIST_DIR}/mazebench-targets.cmake)
