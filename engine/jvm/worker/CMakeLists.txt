# `test` holds the libraries of players' tests, and `worker` the rest.
duel_maven_project(duel_worker . worker/worker.jar test)

# The libraries of the projects that the tests analyse, in a folder for each. They are not installed.
set(samples "${PROJECT_BINARY_DIR}/sample-libraries")
add_custom_command(
  OUTPUT "${samples}/copied"
  COMMAND "${CMAKE_COMMAND}" -E rm -rf "${samples}"
  COMMAND "${MAVEN}" --batch-mode --quiet --file "${CMAKE_CURRENT_SOURCE_DIR}/pom.xml" "-Dfolder.build=${samples}"
          "-Dfolder.jars=${samples}" dependency:copy@sample-libraries
  COMMAND "${CMAKE_COMMAND}" -E touch "${samples}/copied"
  DEPENDS pom.xml
  COMMENT "Copying the libraries of the sample projects"
  VERBATIM)
add_custom_target(duel_sample_libraries DEPENDS "${samples}/copied")
add_dependencies(duel_sample_libraries duel_worker)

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
