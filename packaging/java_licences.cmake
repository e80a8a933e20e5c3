# Run while installing. It copies the licences and notices out of each jar in `jars`, into a folder below `notices`.
cmake_policy(VERSION 3.25)
file(GLOB files "${jars}/*/*.jar")
foreach(jar IN LISTS files)
  cmake_path(GET jar STEM LAST_ONLY name)
  execute_process(COMMAND "${CMAKE_COMMAND}" -E tar tf "${jar}" OUTPUT_VARIABLE entries COMMAND_ERROR_IS_FATAL ANY)
  string(REPLACE "\n" ";" entries "${entries}")
  list(FILTER entries INCLUDE REGEX "^(META-INF/)?(LICENSE|NOTICE|licenses/.)")
  if(entries)
    file(ARCHIVE_EXTRACT INPUT "${jar}" DESTINATION "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/${notices}/${name}"
         PATTERNS ${entries})
  endif()
endforeach()
