file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(redoubt_players STATIC ${sources})
target_link_libraries(redoubt_players PUBLIC redoubt_protocols redoubt_support Threads::Threads)
