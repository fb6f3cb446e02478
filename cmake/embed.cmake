# Compiles files into a target, as a table of `embedded_file` (src/core/embedded.h).
#
#   redoubt_embed(<target> <table name> <file>...)
#
# The files may be build outputs. Each is known by its name without folders.
function(redoubt_embed target table)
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
  set(source "${CMAKE_CURRENT_BINARY_DIR}/${table}.c")
  file(CONFIGURE OUTPUT "${source}" @ONLY CONTENT
    "#include \"core/embedded.h\"\n\n${assembly}\nconst embedded_file ${table}[] = {\n${rows}    {0},\n};\n")
  set_source_files_properties("${source}" PROPERTIES OBJECT_DEPENDS "${ARGN}")
  target_sources(${target} PRIVATE "${source}")
endfunction()
