# The explorer in WebAssembly, with its loader and its types. scripts/web makes the page from them.
include(${PROJECT_SOURCE_DIR}/cmake/built_in.cmake)

set(harness ${PROJECT_SOURCE_DIR}/harness)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/viewer/explore/*.cpp
     ${harness}/text/*.cpp ${harness}/verify/*.cpp ${harness}/files/*.cpp)
list(FILTER sources EXCLUDE REGEX "/files/load\\.cpp$")  # it reads from the disk
add_executable(engine engine.cpp ${sources} ${CMAKE_CURRENT_BINARY_DIR}/built_in.cpp
  ${harness}/run/solver_choice.cpp
  ${harness}/workloads/origin.cpp ${harness}/workloads/random_pairs.cpp)
set_source_files_properties(engine.cpp PROPERTIES COMPILE_OPTIONS -Werror)
compile_together(engine explore)
target_link_libraries(engine PRIVATE mazebench::generators embind)
target_compile_definitions(engine PRIVATE FMT_HEADER_ONLY)

# The libraries are only headers, so this system's own serve. They come after Emscripten's, so that
# its C library is the one that is found.
foreach(header boost/crc.hpp fmt/format.h nlohmann/json.hpp stb_image.h utf8.h)
  find_path(FOLDER_OF_${header} ${header} PATHS $ENV{CONDA_PREFIX}/include /usr/include
            PATH_SUFFIXES stb utf8cpp NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  target_compile_options(engine PRIVATE -idirafter${FOLDER_OF_${header}})
endforeach()

# Above -O1, Emscripten 4.0.9 calls a wasm-opt that is newer than the one that it comes with.
target_link_options(engine PRIVATE -O1 --emit-tsd=engine.d.ts -sMODULARIZE
  -sEXPORT_NAME=createEngine -sENVIRONMENT=web,worker -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
  -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB -sASSERTIONS=0)
set_target_properties(engine PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
