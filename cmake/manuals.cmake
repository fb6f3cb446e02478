# The manual page and the shell completions, which the program writes from its own help.
function(redoubt_install_output name destination)
  set(file ${PROJECT_BINARY_DIR}/manuals/${name})
  add_custom_command(
    OUTPUT ${file}
    COMMAND ${CMAKE_COMMAND} -E make_directory ${PROJECT_BINARY_DIR}/manuals
    COMMAND redoubt ${ARGN} > ${file}
    DEPENDS redoubt
    COMMENT "Writing ${name}"
    VERBATIM)
  install(FILES ${file} DESTINATION ${destination})
  set(manual_files ${manual_files} ${file} PARENT_SCOPE)
endfunction()

redoubt_install_output(redoubt.1 ${CMAKE_INSTALL_MANDIR}/man1 manual)
redoubt_install_output(redoubt ${CMAKE_INSTALL_DATADIR}/bash-completion/completions completions bash)
redoubt_install_output(_redoubt ${CMAKE_INSTALL_DATADIR}/zsh/site-functions completions zsh)
redoubt_install_output(redoubt.fish ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d
  completions fish)
add_custom_target(manuals ALL DEPENDS ${manual_files})
