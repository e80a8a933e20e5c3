#include "engine/analysis/commands/command_trials.h"

#include "engine/analysis/commands/source_kinds.h"
#include "engine/base/error.h"
#include "engine/base/tr.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace duel {
namespace {

using namespace std::chrono_literals;

constexpr std::chrono::seconds maxUnchangedTime = 2h;
constexpr int slownessAllowed = 3;
constexpr auto spareTestTime = 10s;
constexpr auto spareBuildTime = 60s;
/// Ant and Python see a change to a file only if it comes a second after the last one.
constexpr auto coarsestFileTime = 1100ms;

QString lastLinesOf(const QString& output, int count) {
    return output.section('\n', -count).right(count * 400);
}

InputError projectError(const QString& sentence, const QString& command, const QString& output) {
    return InputError(sentence + "\n$ " + command + '\n' + lastLinesOf(output, 60));
}

/// CTest, prove and Python's unittest exit with 0 when they find no tests.
bool ranNoTests(const QString& output) {
    static const QRegularExpression none(
        "^(No tests were found|No test configuration file found|Result: NOTESTS|Ran 0 tests )",
        QRegularExpression::MultilineOption);
    return output.contains(none);
}

/// A compiler's or an interpreter's error message in the output of a command that both builds and tests.
QString compilerErrorIn(const QString& output, const QString& path) {
    const QString file = R"(\b)" + QRegularExpression::escape(QFileInfo(path).fileName());
    const QStringList patterns{
        file + R"(:\d+(:\d+)?: (fatal )?error:.*)",                                // javac, GCC, Clang
        file + R"(:\[\d+,\d+\] .*(?=[\s\S]*Compilation failure))",                 // Maven
        file + R"([(:]\d+[,:]\d+\)?(:| -) error [CT]S\d+.*)",                      // C#, TypeScript
        file + R"((", line |:)\d+\n(.*\n){0,3}(E +)?(Syntax|Indentation)Error.*)", // Python, Node
        R"(Compile failed; see the compiler error output|error: could not compile .*|.*\[build failed\])"};
    for (const QString& pattern : patterns)
        if (const QRegularExpressionMatch match = QRegularExpression(pattern).match(output); match.hasMatch())
            return match.captured();
    return {};
}

QString perlCheck(const QString& path) {
    return "perl -Ilib -c -- " + shellWord(path);
}

} // namespace

CommandTrials::CommandTrials(const AnalysisRun& run, QString testCommand, QStringList readable)
    : run_(run), test_(std::move(testCommand)), readable_(std::move(readable)), copies_(run.options().jobs) {}

CommandTrials::Outcome CommandTrials::execute(int job, const QString& line, std::chrono::milliseconds limit,
                                              const std::stop_token& stop, const QStringList& writable,
                                              const QStringList& environment) const {
    Command command = copies_.at(job)->command(systemShell, shellArguments(line), readable_, writable);
    command.environment << environment;
    command.keptBytes = run_.options().passString.isEmpty() ? 256 << 10 : 32 << 20;
    const auto start = std::chrono::steady_clock::now();
    Child child(command);
    const std::optional<int> status = child.wait(start + limit, stop);
    return {status, child.finish(),
            std::chrono::ceil<std::chrono::milliseconds>(std::chrono::steady_clock::now() - start)};
}

bool CommandTrials::passes(const Outcome& outcome, const QString& passString) {
    return outcome.status && (passString.isEmpty() ? outcome.status == 0 : outcome.output.contains(passString));
}

void CommandTrials::checkUnchanged(const std::map<QString, QByteArray>& sources, int mutants) {
    const auto start = std::chrono::steady_clock::now();
    const int jobs = std::clamp(mutants, 1, run_.options().jobs);
    run_.inParallel(jobs, [&](int job, int, const std::stop_token& stop) { checkUnchangedIn(job, sources, stop); });

    QStringList perl;
    for (const auto& [path, bytes] : sources)
        if (languageOfFile(path) == "perl" || bytes.first(std::max<qsizetype>(0, bytes.indexOf('\n'))).contains("perl"))
            perl << path;
    run_.inParallel(jobs, [&](int job, int, const std::stop_token& stop) {
        for (qsizetype i = job; i < perl.size(); i += jobs) {
            const bool compiles = passes(execute(job, perlCheck(perl.at(i)), spareBuildTime, stop), {});
            const std::scoped_lock lock(mutex_);
            if (compiles)
                checkable_.insert(perl.at(i));
        }
    });
    if (perl.size() < std::ssize(sources))
        std::this_thread::sleep_until(start + coarsestFileTime);
}

void CommandTrials::checkUnchangedIn(int job, const std::map<QString, QByteArray>& sources,
                                     const std::stop_token& stop) {
    const AnalysisOptions& options = run_.options();
    copies_.at(job) = std::make_unique<ScratchCopy>(options, stop);
    // Writing them again makes a build that was up to date do at least the work that a mutant causes.
    for (const auto& [path, bytes] : sources)
        copies_.at(job)->put(path, bytes);

    const Outcome built = options.build.isEmpty() ? Outcome{0} : execute(job, options.build, maxUnchangedTime, stop);
    const QString buildPassString = built.output.contains(options.passString) ? options.passString : QString();
    if (!passes(built, buildPassString))
        throw projectError(Tr::tr("The unchanged project does not build."), options.build, built.output);

    const std::chrono::seconds limit = options.timeout.value_or(maxUnchangedTime);
    const Outcome tested = execute(job, test_, limit, stop);
    if (!tested.status)
        throw projectError(
            Tr::tr("The tests of the unchanged project take more than %n second(s). Allow more with --timeout.",
                   nullptr, static_cast<int>(limit.count())),
            test_, tested.output);
    if (ranNoTests(tested.output))
        throw projectError(Tr::tr("The project has no tests."), test_, tested.output);
    if (!passes(tested, options.passString))
        throw projectError(
            options.passString.isEmpty()
                ? Tr::tr("The tests of the unchanged project fail.")
                : Tr::tr("The tests of the unchanged project fail: they do not print \"%1\".").arg(options.passString),
            test_, tested.output);
    const std::scoped_lock lock(mutex_);
    buildPassString_ = buildPassString;
    buildTime_ = std::max(buildTime_, built.time);
    testTime_ = std::max(testTime_, tested.time);
}

CommandVerdict CommandTrials::judge(const QString& path, const QByteArray& mutant, int job,
                                    const std::stop_token& stop) {
    const AnalysisOptions& options = run_.options();
    copies_.at(job)->reset();
    copies_.at(job)->put(path, mutant);
    if (!options.build.isEmpty()) {
        const Outcome built = execute(job, options.build, slownessAllowed * buildTime_ + spareBuildTime, stop);
        if (!built.status)
            return {MutantStatus::RuntimeError, Tr::tr("The build did not end.")};
        if (!passes(built, buildPassString_)) {
            const QString error = compilerErrorIn(built.output, path);
            return {MutantStatus::CompileError, error.isEmpty() ? lastLinesOf(built.output, 10) : error};
        }
    }
    const std::chrono::milliseconds limit =
        options.timeout ? *options.timeout : slownessAllowed * testTime_ + spareTestTime;
    const Outcome tested = execute(job, test_, limit, stop);
    if (!tested.status) {
        // The machine may have become busy since the limit was taken.
        restoreUnchanged(job, stop);
        if (execute(job, test_, limit, stop).status)
            return {MutantStatus::Timeout};
        return {MutantStatus::RuntimeError, Tr::tr("The tests now time out on the unchanged code too.")};
    }
    if (passes(tested, options.passString))
        return {MutantStatus::Survived};
    if (const QString error = compileErrorOf(path, tested.output, job, stop); !error.isEmpty())
        return {MutantStatus::CompileError, error};
    return {MutantStatus::Killed, {}, tested.output};
}

QString CommandTrials::compileErrorOf(const QString& path, const QString& output, int job,
                                      const std::stop_token& stop) const {
    if (!checkable_.contains(path))
        return compilerErrorIn(output, path);
    // Code that dies while Perl compiles, in a BEGIN block or a `use`, has been run.
    const Outcome checked = execute(job, perlCheck(path), spareBuildTime, stop);
    const bool ran = checked.output.contains("BEGIN failed") && !checked.output.contains("syntax error");
    return checked.status.value_or(0) == 0 || ran ? QString() : lastLinesOf(checked.output, 10);
}

void CommandTrials::restoreUnchanged(int job, const std::stop_token& stop) {
    copies_.at(job)->reset();
    if (const QString& build = run_.options().build; !build.isEmpty())
        execute(job, build, maxUnchangedTime, stop);
}

bool CommandTrials::observeUnchanged(const QStringList& environment, const QString& folder) {
    constexpr int slownessWhenObserved = 30;
    const AnalysisOptions& options = run_.options();
    restoreUnchanged(0, run_.stop());
    return passes(
        execute(0, test_, slownessWhenObserved * testTime_ + spareBuildTime, run_.stop(), {folder}, environment),
        options.passString);
}

} // namespace duel
