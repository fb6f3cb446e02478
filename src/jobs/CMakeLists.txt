add_library(redoubt_jobs STATIC jobs.c)
target_compile_definitions(redoubt_jobs PRIVATE _GNU_SOURCE)
target_link_libraries(redoubt_jobs PUBLIC libredoubt Threads::Threads)
