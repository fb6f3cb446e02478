# Run by CPack on the staged files: where Debian's custom differs from that of `cmake --install`.
set(root ${CPACK_TEMPORARY_DIRECTORY}/usr)

execute_process(COMMAND gzip -9n ${root}/share/man/man1/redoubt.1 COMMAND_ERROR_IS_FATAL ANY)
file(RENAME ${root}/share/zsh/site-functions ${root}/share/zsh/vendor-completions)
file(RENAME ${root}/share/doc/redoubt/LICENSE ${root}/share/doc/redoubt/copyright)
# The manual's pages link to it by its first name.
file(CREATE_LINK copyright ${root}/share/doc/redoubt/LICENSE SYMBOLIC)

# The loader finds /usr/lib by itself.
file(GLOB_RECURSE pkg_config_file ${root}/redoubt.pc)
file(READ ${pkg_config_file} text)
string(REGEX REPLACE " -Wl,-rpath,[^ ]*" "" text "${text}")
file(WRITE ${pkg_config_file} "${text}")
