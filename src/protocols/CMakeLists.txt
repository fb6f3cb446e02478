pkg_check_modules(PROTOCOL_JSON REQUIRED IMPORTED_TARGET GLOBAL jansson)

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(redoubt_protocols STATIC ${sources})
target_link_libraries(redoubt_protocols PUBLIC libredoubt PkgConfig::PROTOCOL_JSON)
