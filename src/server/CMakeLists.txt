pkg_check_modules(SERVER_LIBRARIES REQUIRED IMPORTED_TARGET
  libevent libevent_pthreads jansson>=2.13 sqlite3 libsodium nettle libqrencode zlib)
find_library(WSLAY_LIBRARY wslay REQUIRED)

file(GLOB server_sources CONFIGURE_DEPENDS *.c */*.c)
add_library(redoubt_server STATIC ${server_sources})
target_link_libraries(redoubt_server PUBLIC
  redoubt_arbiter redoubt_events redoubt_formats redoubt_players redoubt_review redoubt_support
  PkgConfig::SERVER_LIBRARIES ${WSLAY_LIBRARY} Threads::Threads)
redoubt_embed(redoubt_server bot_rating_files ${CMAKE_CURRENT_SOURCE_DIR}/events/bot_ratings.json)

# The page is bundled into the build folder, then compiled in.
set(web_folder ${PROJECT_SOURCE_DIR}/web)
if(EXISTS ${web_folder}/prebuilt) # As in a source archive, which then needs no Node.js.
  set(page_folder ${web_folder}/prebuilt)
else()
  set(page_folder ${CMAKE_CURRENT_BINARY_DIR}/page)
  file(GLOB_RECURSE page_sources CONFIGURE_DEPENDS ${web_folder}/src/* ${web_folder}/static/*)
  add_custom_command(
    OUTPUT ${page_folder}/arbiter-template.html
    COMMAND ${PROJECT_SOURCE_DIR}/scripts/web-packages.sh
    COMMAND node build.mjs ${page_folder}
    DEPENDS ${page_sources} ${web_folder}/build.mjs ${web_folder}/package-lock.json
      ${web_folder}/tsconfig.json ${web_folder}/build-arbiter.mjs
    WORKING_DIRECTORY ${web_folder}
    COMMENT "Bundling the page"
    VERBATIM)
endif()
redoubt_embed_folder(redoubt_server page_files ${page_folder}/served
  ${page_folder}/arbiter-template.html)
redoubt_embed(redoubt_server arbiter_template ${page_folder}/arbiter-template.html)
