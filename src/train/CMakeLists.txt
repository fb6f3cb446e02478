file(GLOB_RECURSE train_sources CONFIGURE_DEPENDS *.c)
add_library(redoubt_train STATIC ${train_sources})
target_link_libraries(redoubt_train PUBLIC libredoubt redoubt_formats redoubt_jobs redoubt_support)

# Otherwise its square roots are taken one at a time.
set_source_files_properties(adam.c PROPERTIES COMPILE_OPTIONS -fno-math-errno)
