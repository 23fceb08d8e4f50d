file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
mazebench_library(algorithms ${sources})
