add_library(redoubt_arbiter STATIC codes.c ledger.c suitability.c)
target_link_libraries(redoubt_arbiter PUBLIC libredoubt)
