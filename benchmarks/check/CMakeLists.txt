add_library(check_benchmark_mutants OBJECT ${PROJECT_SOURCE_DIR}/tests/check/mutants.cpp)
target_link_libraries(check_benchmark_mutants PUBLIC mazebench::harness)

add_executable(find-traps find_traps.cpp)
target_link_libraries(find-traps PRIVATE check_benchmark_mutants)

add_executable(causes-benchmark causes.cpp)
target_link_libraries(causes-benchmark PRIVATE check_benchmark_mutants)

add_executable(protocol-benchmark protocol.cpp)
target_link_libraries(protocol-benchmark PRIVATE mazebench::harness)
