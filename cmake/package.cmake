# The Debian package. scripts/package.sh runs CPack, and makes the source archive.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "referee, opponent and engine for war games with hidden ranks")
set(CPACK_PACKAGE_DESCRIPTION "\
Redoubt plays Stratego and its variants, Stratego Legends, Luzhanqi and the
Game of the Generals, in a browser or a terminal. This package has the program,
with its web page and bots built in, and the C library with its headers.")
set(CPACK_PACKAGE_CONTACT "The Redoubt authors")
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/debian-layout.cmake)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "openmpi-bin, xdg-utils")
set(CPACK_SOURCE_GENERATOR "")
include(CPack)
