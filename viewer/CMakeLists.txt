file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$|/viewer/web/")
add_library(mazebench_viewer STATIC ${sources})
target_link_libraries(mazebench_viewer
  PUBLIC mazebench::harness Qt6::Widgets Threads::Threads
  PRIVATE Qt6::Charts Qt6::Svg GIF::GIF)
target_compile_definitions(mazebench_viewer PUBLIC QT_NO_KEYWORDS)
compile_together(mazebench_viewer explore)

add_executable(mazebench-viewer main.cpp)
target_link_libraries(mazebench-viewer PRIVATE mazebench_viewer)
