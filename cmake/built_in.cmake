# Writes built_in.cpp, which holds the mazes and the starters, in the current build folder.

# Sets <variable> to the C++ entries for the named files of the folder. An entry's name has no .txt.
function(embed variable folder)
  foreach(file IN LISTS ARGN)
    set(path ${PROJECT_SOURCE_DIR}/${folder}/${file})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
    file(READ ${path} text)
    string(REGEX REPLACE "\\.txt$" "" name ${file})
    string(APPEND entries "\nBuiltInFile{\"${name}\", R\"file(${text})file\"},")
  endforeach()
  set(${variable} "${entries}" PARENT_SCOPE)
endfunction()
embed(PRESETS mazes easy.txt medium.txt hard.txt dead-end.txt no-path.txt)
file(GLOB lessons CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/mazes/lessons
     ${PROJECT_SOURCE_DIR}/mazes/lessons/*.txt)
list(SORT lessons COMPARE NATURAL)
embed(LESSONS mazes/lessons ${lessons})
embed(STARTERS examples/starters python/solver.py python/runner.py java/Solver.java java/Runner.java
      cpp/solver.cpp cpp/runner.hpp javascript/solver.js javascript/runner.cjs)
configure_file(${PROJECT_SOURCE_DIR}/harness/files/built_in.cpp.in built_in.cpp @ONLY)
