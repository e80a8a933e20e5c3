find_package(CLI11 REQUIRED)

add_executable(mutant-duel)
duel_sources(mutant-duel .)
duel_precompile(mutant-duel <QtCore> <CLI/CLI.hpp>)
target_compile_definitions(mutant-duel PRIVATE DUEL_VERSION="${PROJECT_VERSION}")
target_link_libraries(mutant-duel PRIVATE duel_ui CLI11::CLI11)
