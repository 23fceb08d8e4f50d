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
find_program(VALGRIND valgrind)
if(VALGRIND AND NOT CMAKE_CXX_FLAGS_DEBUG MATCHES "sanitize")
  add_test(NAME Valgrind.FindsNoFaultInAProgramThatIsBuiltOnTheLibrary
           COMMAND ${VALGRIND} --quiet --error-exitcode=3 $<TARGET_FILE:custom_solver> verify --size 8 --count 2)
endif()
