cmake_minimum_required(VERSION 3.20)
project(redoubt VERSION 0.1.0 LANGUAGES C)

option(REDOUBT_PROGRAM "Build the redoubt program, which needs the server's libraries" ON)
option(REDOUBT_TESTS "Build the C tests, which need cmocka" OFF)
option(REDOUBT_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)
option(REDOUBT_WERROR "Treat warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE AND REDOUBT_SANITIZE)
  set(CMAKE_BUILD_TYPE Debug CACHE STRING "" FORCE)
elseif(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_options(-Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes)
if(REDOUBT_WERROR)
  add_compile_options(-Werror)
endif()
if(REDOUBT_SANITIZE)
  add_compile_options(-O1 -fno-omit-frame-pointer
    -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT DEFINED CMAKE_C_COMPILER_LAUNCHER)
  set(CMAKE_C_COMPILER_LAUNCHER "${CCACHE_PROGRAM}")
endif()

include(cmake/embed.cmake)

# libredoubt needs only a C compiler.
file(GLOB library_sources CONFIGURE_DEPENDS
  src/core/*.c src/army/*.c src/army/*/*.c src/legends/*.c src/catalog/*.c src/campaign/*.c
  src/bot/*.c src/bot/*/*.c)
file(STRINGS games/catalog.txt game_files REGEX "^[a-z]")
list(TRANSFORM game_files REPLACE ".+" "${PROJECT_SOURCE_DIR}/games/\\0.ini")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS games/catalog.txt)
add_library(libredoubt STATIC ${library_sources})
set_target_properties(libredoubt PROPERTIES
  OUTPUT_NAME redoubt_inner POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)
# Otherwise GCC would not inline one exported function into another.
target_compile_options(libredoubt PRIVATE $<$<C_COMPILER_ID:GNU>:-fno-semantic-interposition>)
target_include_directories(libredoubt PUBLIC include src)
target_link_libraries(libredoubt PUBLIC m)
redoubt_embed(libredoubt built_in_games ${game_files})
redoubt_embed(libredoubt built_in_maps ${PROJECT_SOURCE_DIR}/games/maps/shattered-lands.map)
file(GLOB weights_files CONFIGURE_DEPENDS weights/*.weights)
redoubt_embed(libredoubt built_in_weights ${weights_files})

if(REDOUBT_PROGRAM)
  find_package(PkgConfig REQUIRED)
  find_package(Threads REQUIRED)
  foreach(part support protocols formats players jobs arena train arbiter review events server cli)
    if(EXISTS ${PROJECT_SOURCE_DIR}/src/${part}/CMakeLists.txt)
      add_subdirectory(src/${part})
    endif()
  endforeach()
endif()

if(REDOUBT_TESTS)
  enable_testing()
  add_subdirectory(src/learning)
  add_subdirectory(tests/c)
endif()

# A Python wheel installs only its own module.
if(SKBUILD)
  add_subdirectory(python)
else()
  include(cmake/library.cmake)
  include(cmake/install.cmake)
endif()
