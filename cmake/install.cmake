# What `cmake --install` installs.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

install(TARGETS redoubt_shared redoubt_static EXPORT redoubt
  INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/redoubt TYPE INCLUDE)
install(FILES LICENSE NOTICE README.md TYPE DOC)
install(DIRECTORY docs examples TYPE DOC PATTERN __pycache__ EXCLUDE PATTERN build EXCLUDE)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/redoubt)
install(EXPORT redoubt NAMESPACE redoubt:: FILE redoubt-config.cmake DESTINATION ${package_folder})
write_basic_package_version_file(redoubt-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/redoubt-config-version.cmake DESTINATION ${package_folder})

# Paths are relative to the pkg-config file, so that they hold under `cmake --install --prefix`.
file(RELATIVE_PATH prefix_from_pkgconfig
  "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_PREFIX}")
string(REGEX REPLACE "/$" "" prefix_from_pkgconfig "${prefix_from_pkgconfig}")
file(RELATIVE_PATH libdir_from_prefix "${CMAKE_INSTALL_PREFIX}" "${CMAKE_INSTALL_FULL_LIBDIR}")
file(RELATIVE_PATH includedir_from_prefix
  "${CMAKE_INSTALL_PREFIX}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
configure_file(cmake/redoubt.pc.in redoubt.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/redoubt.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")

if(TARGET redoubt)
  install(TARGETS redoubt)
  if(NOT CMAKE_CROSSCOMPILING)
    include(cmake/manuals.cmake)
  endif()
  if(PROJECT_SOURCE_DIR STREQUAL CMAKE_SOURCE_DIR)
    include(cmake/package.cmake)
  endif()
endif()
