# The window shows the manual's own page of rules, in each language that it has.
file(GLOB rules CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/docs/rules.md" "${PROJECT_SOURCE_DIR}/docs/rules.*.md")
foreach(page IN LISTS rules)
  cmake_path(GET page FILENAME name)
  set_source_files_properties("${page}" PROPERTIES QT_RESOURCE_ALIAS "${name}")
endforeach()
file(GLOB_RECURSE resources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/*")
list(APPEND resources ${rules})

add_library(duel_ui STATIC)
duel_sources(duel_ui .)
duel_precompile(duel_ui <QtWidgets>)
set_target_properties(duel_ui PROPERTIES AUTOMOC ON)
qt_add_resources(duel_ui resources PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${resources})
target_link_libraries(duel_ui PUBLIC duel_engine Qt6::Widgets Qt6::Svg Qt6::DBus QScintilla::QScintilla
                      KF6::SyntaxHighlighting PRIVATE PkgConfig::md4c)
