find_package(rapidcheck REQUIRED)

add_library(duel_test_support STATIC)
duel_sources(duel_test_support support)
duel_precompile(duel_test_support tests)
target_include_directories(duel_test_support PUBLIC "${PROJECT_SOURCE_DIR}")
target_compile_definitions(duel_test_support PUBLIC DUEL_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(duel_test_support PUBLIC duel_engine Qt6::Test rapidcheck)

# One executable for a layer's tests, and one CTest test for each of its *_test.cpp files.
function(duel_tests layer)
  add_executable(${layer}-tests)
  duel_sources(${layer}-tests ${layer})
  duel_precompile(${layer}-tests tests)
  set_target_properties(${layer}-tests PROPERTIES AUTOMOC ON)
  target_link_libraries(${layer}-tests PRIVATE duel_test_support ${ARGN})
  file(GLOB_RECURSE files CONFIGURE_DEPENDS "${layer}/*_test.cpp")
  # Without this, moc does not run for a file that is added to an existing build.
  set_target_properties(${layer}-tests PROPERTIES AUTOGEN_TARGET_DEPENDS "${files}")
  foreach(file IN LISTS files)
    cmake_path(GET file STEM name)
    add_test(NAME ${layer}/${name} COMMAND ${layer}-tests ${name})
    set_tests_properties(${layer}/${name} PROPERTIES TIMEOUT 600)
    # These depend on the JDK, so CI runs them on the oldest too.
    if(file MATCHES "/engine/(analysis/java|assist|java|judge|mutation|rules)/|/(containment|language_corners|referee|grading|play)_test")
      set_tests_properties(${layer}/${name} PROPERTIES LABELS jdk)
    endif()
  endforeach()
endfunction()

duel_tests(engine Qt6::Sql Qt6::Network)
duel_tests(ui duel_ui Qt6::Sql Qt6::Network)
duel_tests(app Qt6::Sql)
add_dependencies(app-tests mutant-duel)

add_executable(benchmarks)
duel_sources(benchmarks benchmarks)
duel_precompile(benchmarks tests)
target_link_libraries(benchmarks PRIVATE duel_test_support duel_ui)
