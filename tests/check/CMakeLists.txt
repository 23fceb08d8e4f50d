# The fixture is started thousands of times, so it is built to start and run fast.
add_executable(fixture_solver fixture_solver.cpp)
target_compile_options(fixture_solver PRIVATE -O1 -fno-sanitize=all)
target_link_options(fixture_solver PRIVATE -fno-sanitize=all
                    $<$<PLATFORM_ID:Linux>:-static-libstdc++ -static-libgcc>)

# Built for the warnings and the linter; the tests have mazebench compile it.
add_executable(starter_solver ${PROJECT_SOURCE_DIR}/examples/starters/cpp/solver.cpp)

add_library(mutants STATIC mutants.cpp)
target_compile_options(mutants PRIVATE -O1)
target_link_libraries(mutants PUBLIC mazebench::algorithms)

mazebench_tests(check mutants)
add_dependencies(check_tests custom_solver fixture_solver)
