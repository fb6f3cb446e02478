# The wheel's two built files: a shared library, and the declarations through which cffi calls it.
# Neither needs Python's headers, so one wheel serves every version of Python.
find_package(Python REQUIRED COMPONENTS Interpreter)

set(src ${PROJECT_SOURCE_DIR}/src)
file(GLOB formats CONFIGURE_DEPENDS ${src}/formats/*.c)
list(FILTER formats EXCLUDE REGEX "gravon_expat\\.c$")
file(GLOB display CONFIGURE_DEPENDS ${src}/display/*.c)
file(GLOB learning CONFIGURE_DEPENDS ${src}/learning/*.c)
file(GLOB native CONFIGURE_DEPENDS native/*.c)

find_package(Threads REQUIRED)
add_library(redoubt_python MODULE ${native} ${learning} ${formats} ${display}
  ${src}/support/files.c ${src}/support/report.c
  ${src}/protocols/ucc.c ${src}/protocols/ply.c)
set_target_properties(redoubt_python PROPERTIES OUTPUT_NAME redoubt PREFIX lib SUFFIX .so)
if(APPLE)
  target_link_options(redoubt_python PRIVATE -Wl,-force_load,$<TARGET_FILE:libredoubt>)
  target_link_libraries(redoubt_python PRIVATE libredoubt Threads::Threads)
else()
  target_compile_options(redoubt_python PRIVATE -fno-semantic-interposition)
  target_link_options(redoubt_python PRIVATE -Wl,-Bsymbolic,--no-undefined)
  target_link_libraries(redoubt_python PRIVATE
    -Wl,--whole-archive libredoubt -Wl,--no-whole-archive Threads::Threads)
endif()

file(GLOB headers CONFIGURE_DEPENDS
  ${PROJECT_SOURCE_DIR}/include/redoubt/*.h ${src}/learning/*.h ${src}/formats/*.h native/*.h)
set(declarations ${CMAKE_CURRENT_BINARY_DIR}/_declarations.py)
add_custom_command(OUTPUT ${declarations}
  COMMAND Python::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/declare.py ${declarations}
    ${CMAKE_C_COMPILER} -I${PROJECT_SOURCE_DIR}/include -I${src}
    ${CMAKE_CURRENT_SOURCE_DIR}/native/native.h
  DEPENDS declare.py ${headers}
  VERBATIM)
add_custom_target(python_declarations ALL DEPENDS ${declarations})

install(TARGETS redoubt_python DESTINATION redoubt COMPONENT python)
install(FILES ${declarations} DESTINATION redoubt COMPONENT python)
