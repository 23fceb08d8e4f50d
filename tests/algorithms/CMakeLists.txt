find_package(rapidcheck REQUIRED)
mazebench_tests(algorithms rapidcheck)
target_sources(algorithms_tests PRIVATE oracle.cpp)

add_executable(graph-example ${PROJECT_SOURCE_DIR}/examples/graph.cpp)
target_link_libraries(graph-example PRIVATE mazebench::algorithms)
add_test(NAME Examples.TheGraphExampleGoesRoundTheClosedStation COMMAND graph-example)
set_tests_properties(Examples.TheGraphExampleGoesRoundTheClosedStation PROPERTIES
  PASS_REGULAR_EXPRESSION "^Harbour\nPark\nSchool\nAirport\n$")
