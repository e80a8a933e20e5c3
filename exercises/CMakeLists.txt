file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" classes/*)
foreach(file IN LISTS files)
  configure_file("${file}" "${DUEL_SHARE_DIR}/exercises/${file}" COPYONLY)
endforeach()
