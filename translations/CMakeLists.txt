# Each LANGUAGE.ts becomes share/mutant-duel/translations/LANGUAGE.qm. Qt's and the editor's own texts are merged in,
# so that an installation needs no other catalogue.
find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
cmake_path(ABSOLUTE_PATH QT6_INSTALL_TRANSLATIONS BASE_DIRECTORY "${QT6_INSTALL_PREFIX}" OUTPUT_VARIABLE qt_folder)

file(GLOB sources CONFIGURE_DEPENDS *.ts)
set(catalogues "")
foreach(source IN LISTS sources)
  cmake_path(GET source STEM language)
  set(catalogue "${DUEL_SHARE_DIR}/translations/${language}.qm")
  file(GLOB of_qt CONFIGURE_DEPENDS "${qt_folder}/qtbase_${language}.qm" "${qt_folder}/qscintilla_${language}.qm")
  if(NOT of_qt MATCHES qtbase)
    message(WARNING "${qt_folder} has no qtbase_${language}.qm, so Qt's own dialogs will stay in English.")
  endif()
  add_custom_command(
    OUTPUT "${catalogue}"
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${DUEL_SHARE_DIR}/translations"
    COMMAND Qt6::lrelease -silent -nounfinished "${source}" -qm "${language}.qm"
    COMMAND Qt6::lconvert -target-language "${language}" -o "${catalogue}" ${of_qt} "${language}.qm"
    DEPENDS "${source}" ${of_qt}
    COMMENT "Compiling the translation ${language}"
    VERBATIM)
  list(APPEND catalogues "${catalogue}")
endforeach()
add_custom_target(duel_translations DEPENDS ${catalogues})
add_dependencies(duel_engine duel_translations)
