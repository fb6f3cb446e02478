file(GLOB events_sources CONFIGURE_DEPENDS *.c)
add_library(redoubt_events STATIC ${events_sources})
target_link_libraries(redoubt_events PUBLIC libredoubt)
