# Builds worker.jar, and links the jars that it needs into share/mutant-duel/jars: `test` holds what a player's test
# may import, `worker` the rest.
find_package(Java 17 REQUIRED COMPONENTS Development)
include(UseJava)

set(test_jars junit4 junit-jupiter-api junit-jupiter-params junit-platform-commons opentest4j apiguardian-api hamcrest
              assertj-core mockito-core)
set(worker_jars junit-jupiter-engine junit-platform-engine junit-platform-launcher byte-buddy objenesis asm asm-tree
                asm-commons gson univocity-parsers)
foreach(folder IN ITEMS test worker)
  file(MAKE_DIRECTORY "${DUEL_SHARE_DIR}/jars/${folder}")
  foreach(name IN LISTS ${folder}_jars)
    find_jar(JAR_${name} ${name})
    if(NOT JAR_${name})
      message(FATAL_ERROR "${name}.jar was not found. scripts/setup names the packages that are needed.")
    endif()
    file(CREATE_LINK "${JAR_${name}}" "${DUEL_SHARE_DIR}/jars/${folder}/${name}.jar" SYMBOLIC)
    list(APPEND jars "${JAR_${name}}")
  endforeach()
endforeach()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.java)
set(mock_maker mockito-extensions/org.mockito.plugins.MockMaker)
set(classes "${CMAKE_CURRENT_BINARY_DIR}/classes")
set(jar "${DUEL_SHARE_DIR}/jars/worker/worker.jar")
list(JOIN jars ":" class_path)
# -path: the manifests of Debian's jars name jars that do not exist.
add_custom_command(
  OUTPUT "${jar}"
  COMMAND "${CMAKE_COMMAND}" -E rm -rf "${classes}"
  COMMAND "${Java_JAVAC_EXECUTABLE}" --release 17 -encoding UTF-8 -Xlint:all,-path -Werror -proc:none
          -XDstringConcat=inline -cp "${class_path}" -d "${classes}" ${sources}
  COMMAND "${Java_JAR_EXECUTABLE}" --create --no-compress --file "${jar}" -C "${classes}" .
          -C "${CMAKE_CURRENT_SOURCE_DIR}" "${mock_maker}"
  DEPENDS ${sources} "${mock_maker}"
  COMMENT "Building worker.jar"
  VERBATIM)
add_custom_target(duel_worker DEPENDS "${jar}")
