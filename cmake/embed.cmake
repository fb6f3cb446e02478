# Compiles files into a target, as a table of `embedded_file` (src/core/embedded.h).
#
#   redoubt_embed(<target> <table name> <file>...)
#   redoubt_embed_folder(<target> <table name> <folder> <build output made with it>)
#
# The files may be build outputs. Each is known by its name without folders. The second form is for
# files whose names are known only once they are built: it runs this file as a script then.
function(redoubt_embedding_source table result)
  set(assembly "")
  set(rows "")
  set(index 0)
  foreach(path IN LISTS ARGN)
    get_filename_component(name "${path}" NAME)
    get_filename_component(stem "${path}" NAME_WLE)
    string(APPEND assembly "EMBED_FILE(${table}_${index}, \"${path}\");\n")
    string(APPEND rows "    {\"${name}\", \"${stem}\", ${table}_${index}, ${table}_${index}_end},\n")
    math(EXPR index "${index} + 1")
  endforeach()
  set(${result}
    "#include \"core/embedded.h\"\n\n${assembly}\nconst embedded_file ${table}[] = {\n${rows}    {0},\n};\n"
    PARENT_SCOPE)
endfunction()

function(redoubt_embed target table)
  redoubt_embedding_source(${table} text ${ARGN})
  set(source "${CMAKE_CURRENT_BINARY_DIR}/${table}.c")
  file(CONFIGURE OUTPUT "${source}" @ONLY CONTENT "${text}")
  set_source_files_properties("${source}" PROPERTIES OBJECT_DEPENDS "${ARGN}")
  target_sources(${target} PRIVATE "${source}")
endfunction()

function(redoubt_embed_folder target table folder companion)
  set(source "${CMAKE_CURRENT_BINARY_DIR}/${table}.c")
  add_custom_command(
    OUTPUT "${source}"
    COMMAND ${CMAKE_COMMAND} -DTABLE=${table} -DFOLDER=${folder} -DSOURCE=${source}
      -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
    DEPENDS ${companion} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
    VERBATIM)
  target_sources(${target} PRIVATE "${source}")
endfunction()

if(CMAKE_SCRIPT_MODE_FILE)
  file(GLOB files "${FOLDER}/*")
  redoubt_embedding_source(${TABLE} text ${files})
  file(WRITE "${SOURCE}" "${text}")
endif()
