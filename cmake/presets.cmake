# Writes presets.cpp, which holds the files of mazes/, in the current build folder.

# Sets <variable> to the C++ entries for the named files of the folder.
function(embed_mazes variable folder)
  foreach(name IN LISTS ARGN)
    set(path ${PROJECT_SOURCE_DIR}/${folder}/${name}.txt)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
    file(READ ${path} text)
    string(APPEND entries "\nPreset{\"${name}\", R\"maze(${text})maze\"},")
  endforeach()
  set(${variable} "${entries}" PARENT_SCOPE)
endfunction()
embed_mazes(PRESETS mazes easy medium hard dead-end no-path)
file(GLOB lessons CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/mazes/lessons
     ${PROJECT_SOURCE_DIR}/mazes/lessons/*.txt)
list(SORT lessons COMPARE NATURAL)
list(TRANSFORM lessons REPLACE "\\.txt$" "")
embed_mazes(LESSONS mazes/lessons ${lessons})
configure_file(${PROJECT_SOURCE_DIR}/harness/files/presets.cpp.in presets.cpp @ONLY)
