find_package(Threads REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(redoubt_learning STATIC ${sources})
target_link_libraries(redoubt_learning PUBLIC libredoubt Threads::Threads)
