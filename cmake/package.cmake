# `cpack`, in the build folder, makes a Debian package of what is installed.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The mazebench authors")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Runs pathfinders on the same mazes, proves their answers and measures them.
It also tests a solver in any language, and is a C++ library for your own.")

# The shared libraries are read from the programs. The rest is what they cannot show: what the
# CMake package looks for, and what Qt loads as it runs.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libbenchmark-dev, libfmt-dev, libyaml-cpp-dev, libzip-dev")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "cmake, g++, libgtest-dev")
if(TARGET mazebench-viewer)
  string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", qt6-qpa-plugins, fonts-dejavu-core")
  string(APPEND CPACK_DEBIAN_PACKAGE_DESCRIPTION
         "\nThe viewer links with Qt Charts, so its binary is under the GPL, version 3.")
endif()

include(CPack)
