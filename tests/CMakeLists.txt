find_package(rapidcheck REQUIRED)

add_library(duel_test_support STATIC)
duel_sources(duel_test_support support)
duel_precompile(duel_test_support engine)
target_include_directories(duel_test_support PUBLIC "${PROJECT_SOURCE_DIR}")
target_compile_definitions(duel_test_support PUBLIC DUEL_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(duel_test_support PUBLIC duel_engine Qt6::Test rapidcheck PRIVATE PkgConfig::libseccomp)

# These depend most on the JDK, so CI runs them on the oldest too.
string(JOIN "|" jdk_suites "/engine/(assist|java|jvm|judge|mutation|rules)/"
       "/(fast_path|jvm_state|switches|containment|language_corners|referee|grading)_test")
# These touch every layer, and take about a minute together.
string(JOIN "|" quick_suites "/tests/engine/(base|debrief|game|git|grading|java|language|match|process|rules|store)/"
       "/tests/ui/(jobs|markdown|shell|theme|widgets)/" "/(pack_reader|pack_writer|pack_installer|puzzle|given_code)_test"
       "/(compiler|protocol|execution|operators|reports|match|puzzle_page|manual|analyse_java)_test")

# One executable for a layer's tests, and one CTest test for each of its *_test.cpp files.
function(duel_tests layer)
  add_executable(${layer}-tests)
  duel_sources(${layer}-tests ${layer})
  set_target_properties(${layer}-tests PROPERTIES AUTOMOC ON)
  # Optimising the tests themselves would take longer than it saves.
  target_compile_options(${layer}-tests PRIVATE -O0)
  target_link_libraries(${layer}-tests PRIVATE duel_test_support ${ARGN})
  file(GLOB_RECURSE files CONFIGURE_DEPENDS "${layer}/*_test.cpp")
  # Without this, moc does not run for a file that is added to an existing build.
  set_target_properties(${layer}-tests PROPERTIES AUTOGEN_TARGET_DEPENDS "${files}")
  foreach(file IN LISTS files)
    cmake_path(GET file STEM name)
    add_test(NAME ${layer}/${name} COMMAND ${layer}-tests ${name})
    set_tests_properties(${layer}/${name} PROPERTIES TIMEOUT 600)
    foreach(label jdk quick)
      if(file MATCHES "${${label}_suites}")
        set_property(TEST ${layer}/${name} APPEND PROPERTY LABELS ${label})
      endif()
    endforeach()
  endforeach()
endfunction()

duel_tests(engine Qt6::Sql Qt6::WebSockets)
duel_tests(ui duel_ui Qt6::Sql Qt6::WebSockets)
duel_tests(app Qt6::Sql)
duel_precompile(engine-tests engine)
duel_precompile(ui-tests ui)
duel_precompile(app-tests engine)
add_dependencies(app-tests mutant-duel)
add_dependencies(engine-tests duel_sample_libraries)

add_executable(benchmarks)
duel_sources(benchmarks benchmarks)
duel_precompile(benchmarks ui)
target_link_libraries(benchmarks PRIVATE duel_test_support duel_ui Qt6::WebSockets)
add_dependencies(benchmarks mutant-duel)
