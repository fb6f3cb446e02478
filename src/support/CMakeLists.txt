file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(redoubt_support STATIC ${sources})
target_link_libraries(redoubt_support PUBLIC libredoubt)
