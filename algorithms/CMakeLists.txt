file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
mazebench_library(algorithms ${sources})
compile_together(mazebench_algorithms)
# Alone, so that no change elsewhere alters how the searches are optimised.
set_source_files_properties(builtin_solvers.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
