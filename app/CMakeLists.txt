find_package(CLI11 REQUIRED)

add_executable(mutant-duel)
duel_sources(mutant-duel .)
duel_precompile(mutant-duel ui)
target_include_directories(mutant-duel PRIVATE "${PROJECT_SOURCE_DIR}")
target_compile_definitions(mutant-duel PRIVATE DUEL_VERSION="${PROJECT_VERSION}")
target_link_libraries(mutant-duel PRIVATE duel_ui CLI11::CLI11)
