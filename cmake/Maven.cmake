find_program(MAVEN mvn REQUIRED)

# duel_maven_project(TARGET FOLDER JAR [MORE_FOLDER...]) has Maven build the project in FOLDER. Its jars go below
# share/mutant-duel/jars, into the folder of JAR and the others named.
function(duel_maven_project target folder jar)
  cmake_path(ABSOLUTE_PATH folder)
  cmake_path(GET jar PARENT_PATH jar_folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/src/*")
  set(jars "${DUEL_SHARE_DIR}/jars")
  set(built "${CMAKE_CURRENT_BINARY_DIR}/${target}-target")
  set(stale ${jar_folder} ${ARGN})
  list(TRANSFORM stale PREPEND "${jars}/")
  add_custom_command(
    OUTPUT "${jars}/${jar}"
    COMMAND "${CMAKE_COMMAND}" -E rm -rf ${stale} "${built}"
    COMMAND "${MAVEN}" --batch-mode --quiet --file "${folder}/pom.xml" "-Dfolder.build=${built}" "-Dfolder.jars=${jars}"
            prepare-package
    DEPENDS ${sources} "${folder}/pom.xml"
    COMMENT "Building ${jar}. The first time, Maven downloads its libraries."
    VERBATIM)
  add_custom_target(${target} DEPENDS "${jars}/${jar}")
endfunction()
