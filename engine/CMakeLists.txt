add_library(duel_engine STATIC)
duel_sources(duel_engine .)
duel_precompile(duel_engine <QtCore>)
target_include_directories(duel_engine PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(duel_engine PUBLIC Qt6::Core PRIVATE Qt6::Sql PkgConfig::libgit2 PkgConfig::z3 PkgConfig::libzip
                      PkgConfig::tomlplusplus)

add_subdirectory(jvm/worker)
add_dependencies(duel_engine duel_worker)
