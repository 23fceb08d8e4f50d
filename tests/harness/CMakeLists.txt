add_executable(vices vices.cpp)
add_executable(vices-moved EXCLUDE_FROM_ALL vices.cpp)
target_compile_definitions(vices-moved PRIVATE MOVED)
foreach(program vices vices-moved)
  target_link_libraries(${program} PRIVATE mazebench::harness)
endforeach()

mazebench_tests(harness)
add_dependencies(harness_tests custom_solver vices)
add_test(NAME Layers.AnIncludeThatPointsUpIsFound
         COMMAND python3 -m doctest ${PROJECT_SOURCE_DIR}/scripts/layers.py)
