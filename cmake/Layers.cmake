# duel_layer(NAME [USES LAYER...] [LIBRARIES LIBRARY...]) makes a static library of the folder NAME, named for its path:
# engine/game is engine_game. Its sources can include only the headers of the layers that it uses, directly or through
# others, because its include path has nothing but links to their folders.
function(duel_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "USES;LIBRARIES")
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME top)
  set(target ${top}_${name})
  set(headers "${PROJECT_BINARY_DIR}/include/${target}")
  file(MAKE_DIRECTORY "${headers}/${top}")
  file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}/${name}" "${headers}/${top}/${name}" SYMBOLIC)

  add_library(${target} STATIC)
  duel_sources(${target} ${name})
  target_include_directories(${target} PUBLIC "${headers}")
  # A name without its top folder is in this one.
  list(TRANSFORM layer_USES PREPEND ${top}_ REGEX "^[a-z]+$")
  target_link_libraries(${target} PUBLIC ${layer_USES} PRIVATE ${layer_LIBRARIES})
  target_link_libraries(duel_${top} INTERFACE ${target})
  duel_precompile(${target} ${top})
endfunction()
