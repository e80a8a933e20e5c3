# duel_sources(TARGET FOLDER...) adds the C++ files under the folders to a target. A unity build compiles each folder
# as one translation unit, and scripts/lint each target, so names in unnamed namespaces must differ within a target.
function(duel_sources target)
  foreach(folder IN LISTS ARGN)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS "${folder}/*.cpp" "${folder}/*.h")
    target_sources(${target} PRIVATE ${files})
    foreach(file IN LISTS files)
      cmake_path(GET file PARENT_PATH parent)
      cmake_path(NORMAL_PATH parent)
      cmake_path(RELATIVE_PATH parent BASE_DIRECTORY "${PROJECT_SOURCE_DIR}")
      string(MAKE_C_IDENTIFIER "${parent}" group)
      set_source_files_properties("${file}" PROPERTIES UNITY_GROUP "${group}")
    endforeach()
  endforeach()
  # What moc writes joins the last folder's unit.
  set_source_files_properties("${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/mocs_compilation.cpp"
                              PROPERTIES UNITY_GROUP "${group}")
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP AUTOGEN_ORIGIN_DEPENDS OFF)
endfunction()

# duel_precompile(TARGET KIND) gives a target the precompiled headers for its kind of code: engine or ui. Only
# a debug build has them, since clang-tidy, which reads the release build, cannot use GCC's.
function(duel_precompile target kind)
  if(NOT CMAKE_BUILD_TYPE STREQUAL Debug)
    return()
  endif()
  set(headers precompiled_${kind})
  if(NOT TARGET ${headers})
    set(engine Core)
    set(ui Widgets)
    file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/empty.cpp" CONTENT "")
    add_library(${headers} STATIC "${PROJECT_BINARY_DIR}/empty.cpp")
    set_target_properties(${headers} PROPERTIES AUTOMOC OFF)
    target_link_libraries(${headers} PRIVATE Qt6::${${kind}})
    target_precompile_headers(${headers} PRIVATE <algorithm> <chrono> <functional> <map> <memory> <mutex> <optional>
                              <set> <thread> <variant> <vector> <Qt${${kind}}>)
  endif()
  target_precompile_headers(${target} REUSE_FROM ${headers})
endfunction()
