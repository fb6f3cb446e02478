pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)

add_subdirectory(../display ../display)

file(GLOB_RECURSE cli_sources CONFIGURE_DEPENDS *.c)
add_executable(redoubt ${cli_sources})
set_target_properties(redoubt PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(redoubt PRIVATE
  redoubt_arena redoubt_display redoubt_formats redoubt_review redoubt_server redoubt_train
  PkgConfig::JANSSON)
