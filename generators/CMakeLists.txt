file(GLOB sources CONFIGURE_DEPENDS *.cpp)
mazebench_library(generators ${sources})
compile_together(mazebench_generators)
target_link_libraries(mazebench_generators PUBLIC mazebench::algorithms)
