file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(redoubt_display STATIC ${sources})
target_link_libraries(redoubt_display PUBLIC libredoubt PRIVATE redoubt_support)
