pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)

file(GLOB review_sources CONFIGURE_DEPENDS *.c)
add_library(redoubt_review STATIC ${review_sources})
target_link_libraries(redoubt_review PUBLIC redoubt_arena PkgConfig::JANSSON)
