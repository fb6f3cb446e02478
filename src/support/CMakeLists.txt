add_library(redoubt_support STATIC files.c folders.c report.c rules_source.c)
target_link_libraries(redoubt_support PUBLIC libredoubt)
