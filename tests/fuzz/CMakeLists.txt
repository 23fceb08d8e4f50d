# scripts/fuzz builds and runs these with Clang. This target only shows them to editors and linters.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(fuzz_targets OBJECT EXCLUDE_FROM_ALL ${sources})
target_link_libraries(fuzz_targets PRIVATE mazebench::harness)
