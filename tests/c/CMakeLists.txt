# Each <part>/<name>_test.c is one cmocka program, built with the other C files of its folder. It
# links redoubt_<part> if there is such a library.
find_library(CMOCKA_LIBRARY cmocka REQUIRED)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC libredoubt ${CMOCKA_LIBRARY})
target_compile_definitions(test_support PUBLIC PROJECT_DIR="${PROJECT_SOURCE_DIR}")

file(GLOB test_sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*_test.c)
foreach(source IN LISTS test_sources)
  get_filename_component(part ${source} DIRECTORY)
  get_filename_component(name ${source} NAME_WE)
  file(GLOB helpers CONFIGURE_DEPENDS ${part}/*.c)
  list(FILTER helpers EXCLUDE REGEX "_test\\.c$")
  set(libraries test_support $<TARGET_NAME_IF_EXISTS:redoubt_${part}>)
  if(helpers AND NOT TARGET ${part}_helpers)
    add_library(${part}_helpers OBJECT ${helpers})
    target_link_libraries(${part}_helpers PRIVATE ${libraries})
  endif()
  add_executable(${part}_${name} ${source})
  target_link_libraries(${part}_${name} PRIVATE $<TARGET_NAME_IF_EXISTS:${part}_helpers> ${libraries})
  add_test(NAME ${part}_${name} COMMAND ${part}_${name})
endforeach()

# Here the examples meet the sanitizers. tests/packages checks what they print.
foreach(name referee sample campaign)
  add_executable(example_${name} ${PROJECT_SOURCE_DIR}/examples/c/${name}.c)
  target_link_libraries(example_${name} PRIVATE libredoubt)
  add_test(NAME example_${name} COMMAND example_${name})
endforeach()
