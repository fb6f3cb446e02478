# The two libraries that are installed. Both are made of the objects of `libredoubt`, which the
# program and the tests link for its inner functions, and both show only what the headers declare.

# Rises when a program built against an earlier release would no longer run.
set(REDOUBT_ABI_VERSION 0)

add_library(redoubt_shared SHARED $<TARGET_OBJECTS:libredoubt>)
target_link_libraries(redoubt_shared PRIVATE m)
set_target_properties(redoubt_shared PROPERTIES
  EXPORT_NAME redoubt VERSION ${PROJECT_VERSION} SOVERSION ${REDOUBT_ABI_VERSION})

# An archive keeps hidden names global, where they would clash with a user's own. So its objects
# are first linked into one, in which those names become local. Apple's linker does that unasked.
set(whole_library ${PROJECT_BINARY_DIR}/redoubt${CMAKE_C_OUTPUT_EXTENSION})
if(NOT APPLE)
  set(hide_inner_names COMMAND ${CMAKE_OBJCOPY} --localize-hidden ${whole_library})
endif()
add_custom_command(
  OUTPUT ${whole_library}
  COMMAND ${CMAKE_C_COMPILER} -r -nostdlib -o ${whole_library} $<TARGET_OBJECTS:libredoubt>
  ${hide_inner_names}
  DEPENDS libredoubt
  COMMENT "Linking the library into one object"
  COMMAND_EXPAND_LISTS VERBATIM)
add_library(redoubt_static STATIC ${whole_library})
target_link_libraries(redoubt_static INTERFACE m)
set_target_properties(redoubt_static PROPERTIES EXPORT_NAME static)

set_target_properties(redoubt_shared redoubt_static PROPERTIES OUTPUT_NAME redoubt LINKER_LANGUAGE C)
add_dependencies(redoubt_shared libredoubt)
foreach(library redoubt_shared redoubt_static)
  target_include_directories(${library} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
endforeach()

# The same names as find_package gives, for a project that uses add_subdirectory.
add_library(redoubt::redoubt ALIAS redoubt_shared)
add_library(redoubt::static ALIAS redoubt_static)
