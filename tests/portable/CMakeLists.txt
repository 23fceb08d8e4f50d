# `try` is for other systems. It runs here too, so that it stays true.
add_executable(portable_solver solver.cpp)
set_target_properties(portable_solver PROPERTIES SUFFIX .exe)
if(NOT CMAKE_CXX_FLAGS_DEBUG MATCHES "sanitize")  # other tests give the sanitizers its commands
  add_test(NAME Portable.TheTrialOfOtherSystemsPassesHere
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/try $<TARGET_FILE:portable_solver> $<TARGET_FILE:mazebench>)
endif()
