#pragma once

#include "engine/grading/suite/suite_file.h"
#include "engine/judge/compiled_test.h"

namespace duel {

struct SuiteClass {
    CompiledTest test{};
    QString place{}; ///< The path of its file.
    int tests = 0;   ///< How many tests JUnit runs.
};

/// What counts of a student's ordinary JUnit files.
struct Suite {
    std::vector<SuiteClass> classes{};
    std::vector<LeftOut> leftOut{}; ///< By file and line.
    std::set<QString> otherClasses{};
};

/// Compiles the files together, runs every test class on the class, and keeps each test, or each case of one, that
/// passes. See `compileSuite`.
Suite admitSuite(const JudgeContext& context, const std::vector<SourceFile>& files,
                 const std::set<QString>& otherClasses = {});

} // namespace duel
