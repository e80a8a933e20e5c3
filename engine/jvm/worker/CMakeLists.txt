# `test` holds the libraries of players' tests, and `worker` the rest.
duel_maven_project(duel_worker . worker/worker.jar test)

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
