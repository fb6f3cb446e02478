pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)

file(GLOB review_sources CONFIGURE_DEPENDS *.c)
add_library(redoubt_review STATIC ${review_sources})
target_link_libraries(redoubt_review PUBLIC redoubt_arena PkgConfig::JANSSON)

# Built by scripts/review/measure.py, which runs it.
add_executable(review_chances EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/scripts/review/chances.c)
set_target_properties(review_chances PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(review_chances PRIVATE redoubt_review redoubt_train)
