# What `cmake --install` installs: the program, the library, its headers and its pkg-config file.
include(GNUInstallDirs)

install(TARGETS libredoubt)
install(DIRECTORY include/redoubt TYPE INCLUDE)
if(TARGET redoubt)
  install(TARGETS redoubt)
endif()

# Paths are relative to the pkg-config file, so that they hold under `cmake --install --prefix`.
file(RELATIVE_PATH prefix_from_pkgconfig
  "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_PREFIX}")
string(REGEX REPLACE "/$" "" prefix_from_pkgconfig "${prefix_from_pkgconfig}")
file(RELATIVE_PATH libdir_from_prefix "${CMAKE_INSTALL_PREFIX}" "${CMAKE_INSTALL_FULL_LIBDIR}")
file(RELATIVE_PATH includedir_from_prefix
  "${CMAKE_INSTALL_PREFIX}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
configure_file(cmake/redoubt.pc.in redoubt.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/redoubt.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
