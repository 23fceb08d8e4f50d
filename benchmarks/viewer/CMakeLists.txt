if(TARGET mazebench-viewer)
  add_executable(viewer-benchmark frames.cpp)
  target_link_libraries(viewer-benchmark PRIVATE mazebench_viewer)
endif()
