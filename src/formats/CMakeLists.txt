pkg_check_modules(EXPAT REQUIRED IMPORTED_TARGET expat)

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(redoubt_formats STATIC ${sources})
target_link_libraries(redoubt_formats PUBLIC libredoubt
  PRIVATE redoubt_protocols redoubt_support PkgConfig::EXPAT)
