# These test a shell script, so the sanitizers would find nothing more.
if(NOT CMAKE_CXX_FLAGS_DEBUG MATCHES "sanitize")
  mazebench_tests(action)
endif()
