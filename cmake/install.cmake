# What `cmake --install` puts under a prefix. Nothing installed refers to the prefix or the clone.
include(CMakePackageConfigHelpers)

install(TARGETS libfivefold libfivefold_static EXPORT fivefold-targets)
install(FILES include/fivefold.h TYPE INCLUDE)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/fivefold)
write_basic_package_version_file(fivefold-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(EXPORT fivefold-targets NAMESPACE fivefold:: DESTINATION ${package_folder})
install(FILES cmake/fivefold-config.cmake ${PROJECT_BINARY_DIR}/fivefold-config-version.cmake
        DESTINATION ${package_folder})

foreach(kind LIBDIR INCLUDEDIR)
  cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_${kind} BASE_DIRECTORY ${CMAKE_INSTALL_PREFIX}
             OUTPUT_VARIABLE relative_${kind})
endforeach()
string(REGEX REPLACE "[^/]+" ".." up_to_prefix ${relative_LIBDIR}/pkgconfig)
list(TRANSFORM FIVEFOLD_STATIC_NEEDS PREPEND -l OUTPUT_VARIABLE private_flags)
list(JOIN private_flags " " private_flags)
configure_file(cmake/fivefold.pc.in fivefold.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/fivefold.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

install(FILES README.md CONTRIBUTING.md LICENSE TYPE DOC)
install(DIRECTORY docs examples puzzles TYPE DOC)

# The page's own libraries, where it is built.
foreach(name preact @preact/signals @preact/signals-core)
  string(REPLACE "@preact/" "preact-" short ${name})
  list(APPEND FIVEFOLD_LICENSES ${short}=${PROJECT_SOURCE_DIR}/web/node_modules/${name}/LICENSE)
endforeach()
foreach(entry ${FIVEFOLD_LICENSES})
  string(REGEX MATCH "([^=]+)=(.*)" entry ${entry})
  install(FILES ${CMAKE_MATCH_2} OPTIONAL
          DESTINATION ${CMAKE_INSTALL_DOCDIR}/licenses RENAME ${CMAKE_MATCH_1}.txt)
endforeach()
