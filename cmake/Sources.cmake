# duel_sources(TARGET FOLDER...) adds the C++ files under the folders to a target. A unity build compiles each folder
# as one translation unit, so names in unnamed namespaces must differ within a folder.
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
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
endfunction()

# duel_precompile(TARGET HEADER...) speeds up file-by-file builds. A unity build gains little from it, and clang-tidy
# cannot read GCC's precompiled headers.
function(duel_precompile target)
  if(NOT CMAKE_UNITY_BUILD)
    target_precompile_headers(${target} PRIVATE <algorithm> <chrono> <functional> <map> <memory> <mutex> <optional>
                              <set> <thread> <variant> <vector> ${ARGN})
  endif()
endfunction()
