# CPack runs this on the installed tree, to add what Debian's policy asks of a package.
set(usr "${CPACK_TEMPORARY_INSTALL_DIRECTORY}/usr")
set(manual "${usr}/share/doc/mutant-duel")

file(REMOVE "${manual}/LICENSE")
file(CREATE_LINK ../../common-licenses/GPL-3 "${manual}/LICENSE" SYMBOLIC)

string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE "${manual}/changelog"
     "mutant-duel (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
     "  * CHANGELOG.md says what is new in this version.\n\n"
     " -- ${CPACK_PACKAGE_CONTACT}  ${now}\n")
execute_process(COMMAND gzip -9n "${manual}/changelog" "${usr}/share/man/man1/mutant-duel.1" COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND chmod -R u=rwX,go=rX "${usr}" COMMAND_ERROR_IS_FATAL ANY)
