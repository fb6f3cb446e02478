add_library(redoubt_arena STATIC match.c referee.c statistics.c)
target_link_libraries(redoubt_arena PUBLIC redoubt_jobs redoubt_players redoubt_support)
