find_package(ZLIB REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(redoubt_arena STATIC ${sources})
target_link_libraries(redoubt_arena PUBLIC
  redoubt_formats redoubt_jobs redoubt_players redoubt_support PRIVATE ZLIB::ZLIB)
