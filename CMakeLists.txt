cmake_minimum_required(VERSION 3.25)
project(MutantDuel VERSION 0.3.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
add_compile_options(-Wall -Wextra)
# The code is kept free of the warnings of CI's compiler. Those of another must not stop somebody's ./play.
if(NOT "${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}" MATCHES "^GNU 12")
  set(CMAKE_COMPILE_WARNING_AS_ERROR OFF)
endif()

# The build folder has the shape of an installation: programs find their files at ../share/mutant-duel.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
set(DUEL_SHARE_DIR "${PROJECT_BINARY_DIR}/share/mutant-duel")

find_package(Qt6 6.4 REQUIRED COMPONENTS Core DBus Sql Widgets Svg Network Test)
find_package(PkgConfig REQUIRED)
pkg_check_modules(libgit2 REQUIRED IMPORTED_TARGET libgit2)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip>=1.6)
pkg_check_modules(md4c REQUIRED IMPORTED_TARGET md4c)
pkg_check_modules(tomlplusplus REQUIRED IMPORTED_TARGET tomlplusplus)
pkg_check_modules(z3 REQUIRED IMPORTED_TARGET z3)
include(Sources)
include(QScintilla)
include(SyntaxHighlighting)

add_subdirectory(engine)
add_subdirectory(exercises)
add_subdirectory(translations)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(packaging)

enable_testing()
add_subdirectory(tests)
