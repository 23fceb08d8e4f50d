file(GLOB sources CONFIGURE_DEPENDS *.cpp)
mazebench_library(generators ${sources})
target_link_libraries(mazebench_generators PUBLIC mazebench::algorithms)
