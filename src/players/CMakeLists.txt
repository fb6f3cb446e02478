add_library(redoubt_players STATIC built_in.c player.c)
target_link_libraries(redoubt_players PUBLIC libredoubt)
