find_package(GTest REQUIRED)
find_package(nlohmann_json REQUIRED)
include(GoogleTest)

# The code under test is optimised in its libraries; optimising the tests would only slow the build.
add_compile_options(-O0)

file(GLOB sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${sources})
target_link_libraries(test_support
  PUBLIC mazebench::harness GTest::gmock GTest::gtest nlohmann_json::nlohmann_json)
target_compile_definitions(test_support PUBLIC
  MAZEBENCH_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}" MAZEBENCH_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
compile_together(test_support)

# Makes <name>_tests from the current folder's *_test.cpp, linked with the libraries given.
# A library with a `main` of its own takes the place of GoogleTest's.
function(mazebench_tests name)
  file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
  add_executable(${name}_tests ${sources})
  target_link_libraries(${name}_tests PRIVATE ${ARGN} test_support GTest::gtest_main)
  compile_together(${name}_tests)
  add_dependencies(${name}_tests mazebench)
  gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                       NO_PRETTY_VALUES PROPERTIES TIMEOUT 300)
endfunction()

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite IN LISTS suites)
  cmake_path(GET suite PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
