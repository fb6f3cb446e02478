pkg_check_modules(PROTOCOL_JSON REQUIRED IMPORTED_TARGET GLOBAL jansson)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(redoubt_protocols STATIC ${sources})
target_link_libraries(redoubt_protocols PUBLIC redoubt_support PkgConfig::PROTOCOL_JSON)
