# QScintilla ships no CMake package. This makes the target QScintilla::QScintilla.
get_target_property(qt_include_dirs Qt6::Core INTERFACE_INCLUDE_DIRECTORIES)
find_path(QSCINTILLA_INCLUDE_DIR Qsci/qsciscintilla.h HINTS ${qt_include_dirs} REQUIRED)
find_library(QSCINTILLA_LIBRARY qscintilla2_qt6 REQUIRED)

add_library(QScintilla::QScintilla SHARED IMPORTED)
set_target_properties(QScintilla::QScintilla PROPERTIES IMPORTED_LOCATION "${QSCINTILLA_LIBRARY}")
target_include_directories(QScintilla::QScintilla INTERFACE "${QSCINTILLA_INCLUDE_DIR}")
target_link_libraries(QScintilla::QScintilla INTERFACE Qt6::Widgets)
