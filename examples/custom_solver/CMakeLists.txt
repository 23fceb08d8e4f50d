cmake_minimum_required(VERSION 3.25)
project(custom_solver LANGUAGES CXX)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(MAZEBENCH_GIT_URL "" CACHE STRING "Where to fetch mazebench; empty for an installed one")
set(MAZEBENCH_GIT_TAG main CACHE STRING "The commit, tag or branch to fetch")
if(MAZEBENCH_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(mazebench GIT_REPOSITORY ${MAZEBENCH_GIT_URL} GIT_TAG ${MAZEBENCH_GIT_TAG})
  FetchContent_MakeAvailable(mazebench)
elseif(NOT TARGET mazebench::harness)
  find_package(mazebench 0.1 REQUIRED)
endif()

add_executable(custom_solver main.cpp)
target_link_libraries(custom_solver PRIVATE mazebench::harness)
# So that code which only moves keeps its speed, and `ab` sees only real changes.
target_compile_options(custom_solver PRIVATE -falign-functions=64 -falign-loops=32)

find_package(GTest)
if(GTest_FOUND)
  enable_testing()
  add_executable(custom_solver_tests solver_test.cpp)
  target_link_libraries(custom_solver_tests PRIVATE mazebench::harness GTest::gtest_main)
  add_test(NAME custom_solver COMMAND custom_solver_tests)
endif()
