# What `cmake --install` gives: the programs, the public headers, the CMake package and the docs.
include(CMakePackageConfigHelpers)

set(programs mazebench)
if(TARGET mazebench-viewer)
  set_target_properties(mazebench-viewer PROPERTIES EXPORT_NAME viewer)
  list(APPEND programs mazebench-viewer)
endif()
# So that the programs find libraries outside the system's folders, such as conda's.
set_target_properties(${programs} PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)

install(TARGETS ${programs} mazebench_algorithms mazebench_generators mazebench_harness
        EXPORT mazebench)
install(DIRECTORY algorithms/include/ generators/include/ harness/include/ TYPE INCLUDE)
install(DIRECTORY docs examples TYPE DOC USE_SOURCE_PERMISSIONS PATTERN build EXCLUDE PATTERN __pycache__ EXCLUDE)
install(FILES LICENSE TYPE DOC RENAME copyright)
install(FILES README.md CHANGELOG.md TYPE DOC OPTIONAL)
# scripts/web builds the page.
install(FILES dist/mazebench.html DESTINATION ${CMAKE_INSTALL_DATADIR}/mazebench OPTIONAL)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/mazebench)
install(EXPORT mazebench NAMESPACE mazebench:: FILE mazebench-targets.cmake
        DESTINATION ${package_dir})
write_basic_package_version_file(mazebench-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES cmake/mazebench-config.cmake ${PROJECT_BINARY_DIR}/mazebench-config-version.cmake
        DESTINATION ${package_dir})
