#include "engine/packs/play/given_code.h"

#include "engine/base/tr.h"
#include "engine/game/option_limits.h"
#include "engine/packs/format/layout.h"

namespace duel {
namespace {

constexpr std::size_t mostProblemsOfAFile = 5;

QString notCompiling(const Problem& problem) {
    return Tr::tr("This does not compile: %1").arg(problem.message.simplified());
}

/// `CompiledSubject` says why in prose. This finds the files and lines.
PackProblems classProblems(const Exercise& exercise, Worker& worker, const std::stop_token& stop) {
    std::vector<Source> sources{{exercise.classUnderTest.source}};
    for (const ClassSource& helper : exercise.helpers)
        sources.push_back({helper.source});
    PackProblems problems;
    for (const CompileError& error :
         compile({worker, exercise.options.java.value_or(0)}, sources, {}, WithTree::No, stop).errors) {
        const ClassSource& file = error.source == 0 ? exercise.classUnderTest : exercise.helpers.at(error.source - 1);
        if (problems.size() < mostProblemsOfAFile)
            problems.push_back({layout::pathOf(exercise, file), std::max(1, error.problem.line),
                                notCompiling(error.problem), exercise.name});
    }
    return problems;
}

} // namespace

std::unique_ptr<const CompiledSubject> compileClassOf(const Exercise& exercise, Worker& worker,
                                                      const std::stop_token& stop) {
    try {
        return std::make_unique<const CompiledSubject>(subjectOf(exercise), worker, stop);
    } catch (const InputError& error) {
        PackProblems problems = classProblems(exercise, worker, stop);
        if (problems.empty())
            problems.push_back({layout::pathOf(exercise, exercise.classUnderTest), 1, error.message(), exercise.name});
        else if (const int level = worker.javaLevel(stop); !exercise.options.java && level < newestJava)
            problems.back().message += ' ' + adviceOnJdk(level);
        throw UnplayableExercise(std::move(problems));
    }
}

PackProblems problemsOf(const Rejection& rejection, const QString& file, const QString& exercise) {
    PackProblems problems;
    for (const Problem& problem : rejection.problems) {
        QString message = problem.message;
        if (rejection.reason == Reason::CompileError)
            message = notCompiling(problem);
        else if (rejection.reason == Reason::FailsOnOriginal || rejection.reason == Reason::Flaky)
            message = rejection.message.section('\n', 0, 0) + ' ' + problem.message.simplified();
        if (problems.size() < mostProblemsOfAFile)
            problems.push_back({file, std::max(1, problem.line), message, exercise});
    }
    if (problems.empty())
        problems.push_back({file, 1, rejection.message, exercise});
    return problems;
}

} // namespace duel
