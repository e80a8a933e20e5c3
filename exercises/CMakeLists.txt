# The copy is made anew whenever a file changes, comes or goes, since every file in a pack's folders counts.
file(GLOB_RECURSE files CONFIGURE_DEPENDS packs/*)
file(CONFIGURE OUTPUT files.txt CONTENT "${files}")
set(copies "")
# The classes of the course's matches are also those that any new game offers.
foreach(folder packs packs/course/classes)
  cmake_path(GET folder FILENAME name)
  list(APPEND copies COMMAND "${CMAKE_COMMAND}" -E copy_directory "${CMAKE_CURRENT_SOURCE_DIR}/${folder}"
       "${DUEL_SHARE_DIR}/exercises/${name}")
endforeach()
add_custom_command(
  OUTPUT copied
  COMMAND "${CMAKE_COMMAND}" -E rm -rf "${DUEL_SHARE_DIR}/exercises"
  ${copies}
  COMMAND "${CMAKE_COMMAND}" -E touch copied
  DEPENDS ${files} "${CMAKE_CURRENT_BINARY_DIR}/files.txt"
  COMMENT "Copying the exercises"
  VERBATIM)
add_custom_target(duel_exercises DEPENDS "${CMAKE_CURRENT_BINARY_DIR}/copied")
add_dependencies(duel_engine duel_exercises)
