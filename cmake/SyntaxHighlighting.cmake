# Makes the target KF6::SyntaxHighlighting.
#
# Debian 12 packages the library for Qt 5 only, which must never be linked in. Its Qt Creator carries a Qt 6 build,
# though, so there the library, the syntax definitions and the headers are unpacked from three packages into the build
# folder. That needs no root. The definitions go to share/mutant-duel/syntax, and DUEL_UNPACKED_HIGHLIGHTER names the
# folder of the rest.
find_package(KF6SyntaxHighlighting QUIET)
if(KF6SyntaxHighlighting_FOUND)
  return()
endif()

cmake_host_system_information(RESULT distribution QUERY DISTRIB_ID DISTRIB_VERSION_ID)
if(NOT distribution STREQUAL "debian;12")
  message(FATAL_ERROR "KSyntaxHighlighting for Qt 6 (KF6SyntaxHighlighting) was not found. Install its development package.")
endif()

set(unpacked "${PROJECT_BINARY_DIR}/syntax-highlighting")
set(DUEL_UNPACKED_HIGHLIGHTER "${unpacked}")
# The licence is copied last, so it shows that the rest is there.
if(NOT EXISTS "${unpacked}/copyright")
  message(STATUS "Unpacking KSyntaxHighlighting from Debian's Qt Creator packages")
  set(download "${unpacked}/download")
  file(REMOVE_RECURSE "${unpacked}")
  file(MAKE_DIRECTORY "${download}")
  execute_process(COMMAND apt-get download qtcreator qtcreator-data libkf5syntaxhighlighting-dev
                  WORKING_DIRECTORY "${download}" RESULT_VARIABLE failed OUTPUT_QUIET ERROR_VARIABLE why)
  if(failed)
    message(FATAL_ERROR "The packages that hold KSyntaxHighlighting could not be downloaded. "
                        "Check the network, run 'sudo apt-get update' and try again.\n${why}")
  endif()
  file(GLOB packages "${download}/*.deb")
  foreach(package IN LISTS packages)
    execute_process(COMMAND dpkg-deb --extract "${package}" "${download}" COMMAND_ERROR_IS_FATAL ANY)
  endforeach()
  file(GLOB libraries "${download}/usr/lib/*/qtcreator/libKSyntaxHighlighting.so.9*")
  file(COPY ${libraries} DESTINATION "${unpacked}/lib")
  file(COPY "${download}/usr/include/KF5/KSyntaxHighlighting/" DESTINATION "${unpacked}/include")
  file(COPY "${download}/usr/share/qtcreator/generic-highlighter/syntax" DESTINATION "${DUEL_SHARE_DIR}")
  file(COPY "${download}/usr/share/doc/libkf5syntaxhighlighting-dev/copyright" DESTINATION "${unpacked}")
  file(REMOVE_RECURSE "${download}")
endif()

add_library(KF6::SyntaxHighlighting SHARED IMPORTED)
set_target_properties(KF6::SyntaxHighlighting PROPERTIES IMPORTED_LOCATION "${unpacked}/lib/libKSyntaxHighlighting.so.9")
target_include_directories(KF6::SyntaxHighlighting INTERFACE "${unpacked}/include" "${unpacked}/include/KSyntaxHighlighting")
target_link_libraries(KF6::SyntaxHighlighting INTERFACE Qt6::Gui Qt6::Network)
