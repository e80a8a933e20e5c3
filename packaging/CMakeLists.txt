# An installation has the shape of the build folder, and the program finds its files from its own place. The folders'
# names are therefore fixed, and the tree can be moved.
set(DUEL_MAINTAINER "Mutant Duel <nobody@mutant-duel.invalid>" CACHE STRING "Who answers for the packages")
set(DUEL_HOMEPAGE "https://mutant-duel.invalid/" CACHE STRING "The address that software centres show")
set(manual share/doc/mutant-duel)

install(TARGETS mutant-duel RUNTIME DESTINATION bin)
install(DIRECTORY "${DUEL_SHARE_DIR}" DESTINATION share)

if(DUEL_UNPACKED_HIGHLIGHTER)
  set_target_properties(mutant-duel PROPERTIES INSTALL_RPATH "$ORIGIN/../lib/mutant-duel")
  get_target_property(link KF6::SyntaxHighlighting IMPORTED_LOCATION)
  cmake_path(GET link FILENAME name)
  file(REAL_PATH "${link}" library)
  install(FILES "${library}" DESTINATION lib/mutant-duel RENAME "${name}")
  # Its search path is into Qt Creator's folders.
  install(CODE "file(RPATH_REMOVE FILE \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/lib/mutant-duel/${name}\")")
  install(FILES "${DUEL_UNPACKED_HIGHLIGHTER}/copyright" DESTINATION ${manual} RENAME copyright.KSyntaxHighlighting)
endif()

set(component local.mutant_duel.game)
configure_file(metainfo.xml.in ${component}.metainfo.xml @ONLY)
configure_file(mutant-duel.1.in mutant-duel.1 @ONLY)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/${component}.metainfo.xml" DESTINATION share/metainfo)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/mutant-duel.1" DESTINATION share/man/man1)
install(FILES mutant-duel.desktop DESTINATION share/applications)
install(FILES ../resources/mutant-duel.svg DESTINATION share/icons/hicolor/scalable/apps)
foreach(size 48 128)
  install(FILES icons/${size}.png DESTINATION share/icons/hicolor/${size}x${size}/apps RENAME mutant-duel.png)
endforeach()

install(FILES copyright ../README.md ../CHANGELOG.md ../CONTRIBUTING.md ../LICENSE DESTINATION ${manual})
install(DIRECTORY ../docs DESTINATION ${manual})

set(CPACK_GENERATOR DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_NAME mutant-duel)
set(CPACK_PACKAGE_CONTACT "${DUEL_MAINTAINER}")
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/packages")
set(CPACK_DUEL_SHARE_DIR "${DUEL_SHARE_DIR}")
set(CPACK_DUEL_HIGHLIGHTER "${DUEL_UNPACKED_HIGHLIGHTER}")
set(CPACK_PROJECT_CONFIG_FILE "${CMAKE_CURRENT_SOURCE_DIR}/deb/control.cmake")
set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_SOURCE_DIR}/deb/contents.cmake")
include(CPack)
