file(GLOB sources CONFIGURE_DEPENDS *.cpp)
mazebench_library(algorithms ${sources})
