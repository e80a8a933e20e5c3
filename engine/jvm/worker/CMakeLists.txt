# Has Maven build the worker and copy the jars that it needs into share/mutant-duel/jars: `test` holds the libraries of
# players' tests, and `worker` the rest.
find_program(MAVEN mvn REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*)
set(jars "${DUEL_SHARE_DIR}/jars")
set(target "${CMAKE_CURRENT_BINARY_DIR}/target")
add_custom_command(
  OUTPUT "${jars}/worker/worker.jar"
  COMMAND "${CMAKE_COMMAND}" -E rm -rf "${jars}" "${target}"
  COMMAND "${MAVEN}" --batch-mode --quiet --file "${CMAKE_CURRENT_SOURCE_DIR}/pom.xml" "-Dfolder.build=${target}"
          "-Dfolder.jars=${jars}" prepare-package
  DEPENDS ${sources} pom.xml
  COMMENT "Building the Java worker. The first time, Maven downloads its libraries."
  VERBATIM)
add_custom_target(duel_worker DEPENDS "${jars}/worker/worker.jar")

# <version.junit> becomes DUEL_VERSION_JUNIT.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS pom.xml)
file(STRINGS pom.xml properties REGEX "<version\\.")
set(header "#pragma once\n")
foreach(property IN LISTS properties)
  string(REGEX MATCH "<version\\.([a-z0-9]+)>([^<]+)<" found "${property}")
  string(TOUPPER "${CMAKE_MATCH_1}" name)
  string(APPEND header "#define DUEL_VERSION_${name} \"${CMAKE_MATCH_2}\"\n")
endforeach()
file(CONFIGURE OUTPUT library_versions.h CONTENT "${header}")
target_include_directories(engine_export PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
