find_program(NPM npm REQUIRED)

# duel_web_board(TARGET) has npm bundle ui/web, and builds the files into the target as :/web/board.js and board.css.
function(duel_web_board target)
  set(folder "${PROJECT_SOURCE_DIR}/ui/web")
  set(built "${PROJECT_BINARY_DIR}/web")
  set(packages "${folder}/node_modules/.package-lock.json")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/src/*" "${PROJECT_SOURCE_DIR}/resources/icons/*")
  add_custom_command(
    OUTPUT "${packages}"
    COMMAND "${NPM}" ci --include=dev --loglevel=error
    DEPENDS "${folder}/package-lock.json"
    WORKING_DIRECTORY "${folder}"
    COMMENT "Downloading the packages of the board for browsers"
    VERBATIM)
  add_custom_command(
    OUTPUT "${built}/board.js" "${built}/board.css"
    COMMAND "${NPM}" run --silent bundle -- "--outdir=${built}"
    DEPENDS ${sources} "${packages}" "${folder}/package.json"
    WORKING_DIRECTORY "${folder}"
    COMMENT "Bundling the board for browsers"
    VERBATIM)
  qt_add_resources(${target} web PREFIX /web BASE "${built}" FILES "${built}/board.js" "${built}/board.css")
endfunction()
