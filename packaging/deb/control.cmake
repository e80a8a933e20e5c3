# CPack reads this when it makes the .deb. The package is for the release of Debian on which it is made.
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ
                                                WORLD_EXECUTE)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "game that teaches mutation testing in Java")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "One side plants bugs in a Java class, and the other writes JUnit tests that
catch them. There is a course of puzzles, a computer opponent and rooms for
a whole class. Teachers can write exercises and grade hand-ins, and the same
engine scores the tests of a whole project.")

set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
if(CPACK_DUEL_HIGHLIGHTER)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS_PRIVATE_DIRS "${CPACK_DUEL_HIGHLIGHTER}/lib")
endif()

# Qt loads its plugins by name, where dpkg-shlibdeps does not see them. Before Qt 6.6, those for SVG were in the library's package.
set(depends "default-jdk-headless (>= 2:1.17)" "bubblewrap (>= 0.7)" libqt6sql6-sqlite qt6-qpa-plugins
     "qt6-svg-plugins | libqt6svg6 (<< 6.6)")
list(JOIN depends ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ca-certificates, fonts-dejavu-core, git, libppi-perl, xdg-utils")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "maven")
