#include "engine/grading/marking.h"

#include "engine/base/collections.h"
#include "engine/base/tr.h"
#include "engine/judge/compiled_suite.h"
#include "engine/packs/play/puzzle.h"
#include "engine/rules/fair_play.h"

#include <deque>

namespace duel {
namespace {

constexpr std::size_t maxJudgedAttempts = 300;

/// A different text of a hand-in, or a file that stands for one.
struct NamedSubmission {
    QString name{};
    Submission submission{};
};

QString inOneLine(const QString& text) {
    constexpr int longest = 200;
    const QString line = text.section('\n', 0, 1).simplified();
    return line.size() > longest ? line.left(longest) + "…" : line;
}

class Marker {
public:
    Marker(const MarkingScheme& scheme, const ExerciseWork& work, JudgeContext context, Marking& marking)
        : scheme_(scheme), work_(work), context_(std::move(context)), marking_(marking) {}

    void run() {
        if (scheme_.basis() == MarkingScheme::Basis::Kills)
            markKills();
        else
            markPuzzleSubmissions();
        ExerciseGrade& grade = marking_.grade;
        grade.state = anyRan_ ? GradeState::Graded : lastRefusal_.isEmpty() ? GradeState::Missing : GradeState::Broken;
        if (grade.state == GradeState::Broken)
            reasons_ = {inOneLine(lastRefusal_)};
        if (grade.state == GradeState::Missing && !work_.handedIn.attempts.empty())
            reasons_ << Tr::tr("It was played, but not on the side that is graded.");
        grade.reason = reasons_.mid(0, 3).join(' ') + (reasons_.size() > 3 ? " …" : "");
    }

private:
    /// What an attempt says of its result decides only the order, and so how soon a solution is found.
    std::vector<NamedSubmission> attemptsOf(SubmissionKind kind) {
        std::multimap<AttemptResult, NamedSubmission, std::greater<>> byResult;
        std::set<std::pair<QString, QString>> seen;
        int count = 0;
        for (const auto& [submission, result, time] : work_.handedIn.attempts)
            if (++count; submission.kind == kind && seen.emplace(submission.source, submission.witness).second)
                byResult.emplace(result, NamedSubmission{QString::number(count), submission});
        auto attempts = transformed(byResult, [](const auto& each) { return each.second; });
        if (attempts.size() > maxJudgedAttempts) {
            attempts.resize(maxJudgedAttempts);
            reasons_ << Tr::tr("Only the %1 most promising attempts were judged.").arg(maxJudgedAttempts);
        }
        return attempts;
    }

    static QString attemptName(const QString& number) { return Tr::tr("Attempt %1").arg(number); }

    void refuse(const QString& name, const QString& why) {
        lastRefusal_ = name + ": " + why;
        marking_.notes << lastRefusal_;
    }

    void admitAttempts() {
        const TestLimits limits = withFixed({}, scheme_.compiled().exercise().options).testLimits;
        for (const auto& [name, submission] : attemptsOf(SubmissionKind::Test)) {
            const QString source = normalized(submission.source);
            const std::optional<Rejection> tooLarge = checkSize({.source = source});
            if (auto test = tooLarge ? *tooLarge : admitTest(context_, source, limits))
                keep(test.take(), name, 1);
            else
                refuse(attemptName(name), test.rejection().message);
        }
    }

    void admitSuiteFile(const SourceFile& file) {
        const QString name = file.path.section('/', -1);
        const auto suite = admitSuite(context_, file.text, [&](const SyntaxTree& tree) {
            Breaches breaches(tree.lines());
            checkFairPlayOfSuite(tree, context_.subject.target(), breaches);
            return breaches.rejection().value_or(Rejection()).problems;
        });
        if (!suite) {
            refuse(name, suite.rejection().message);
            reasons_ << inOneLine(lastRefusal_);
            return;
        }
        for (const DroppedMethod& method : suite->dropped) {
            marking_.notes << Tr::tr("%1, line %2: %3 was left out. %4")
                                  .arg(name, QString::number(method.problem.line), method.name,
                                       method.skipped ? Tr::tr("It is disabled or skipped.") : method.problem.message);
            if (!method.skipped)
                reasons_ << inOneLine(marking_.notes.back());
        }
        keep(suite->test, name, suite->tests);
    }

    void keep(CompiledTest test, const QString& name, int count) {
        anyRan_ = true;
        marking_.tests += count;
        covered_.insert(test.lines.begin(), test.lines.end());
        tests_.emplace_back(std::move(test), name);
    }

    void markKills() {
        admitAttempts();
        for (const SourceFile& file : work_.suites)
            admitSuiteFile(file);
        if (scheme_.column().kind == ExerciseKind::Equivalence && !attemptsOf(SubmissionKind::Equivalent).empty()) {
            anyRan_ = true;
            marking_.notes << Tr::tr("You called the mutant equivalent, and it is not.");
        }
        if (tests_.empty())
            return;
        marking_.covered.assign(covered_.begin(), covered_.end());
        auto live = transformed(scheme_.mutants(), [](const CountedMutant& each) { return &each.code; });
        for (const auto& [test, name] : tests_) {
            const auto outcomes = outcomeByMutant(context_, live, test);
            if (!live.empty() && outcomes.at(live.front()) == Outcome::Flaky) {
                marking_.notes << name + ": " + flakyRejection().message;
                reasons_ << inOneLine(marking_.notes.back());
            } else {
                analysis_.add(test, name);
            }
            std::erase_if(live, [&](const CompiledMutant* mutant) { return kills(outcomes.at(mutant)); });
        }
        for (std::size_t index = 0; const CountedMutant& mutant : scheme_.mutants()) {
            if (std::ranges::count(live, &mutant.code) == 0)
                ++marking_.grade.points;
            else
                marking_.survivors.push_back({index, analysis_.explain(mutant.code)});
            ++index;
        }
    }

    void markPuzzleSubmissions() {
        const bool plants = scheme_.basis() == MarkingScheme::Basis::Mutants;
        std::vector<NamedSubmission> all = attemptsOf(plants ? SubmissionKind::Mutant : SubmissionKind::Equivalent);
        if (!plants)
            std::ranges::move(attemptsOf(SubmissionKind::Test), std::back_inserter(all));
        for (NamedSubmission& each : all)
            each.name = attemptName(each.name);
        for (const SourceFile& file : work_.copies)
            if (plants && file.text != context_.subject.subject().source)
                all.push_back({file.path.section('/', -1), {SubmissionKind::Mutant, file.text}});

        for (const auto& [name, submission] : all) {
            if (marking_.grade.points == scheme_.column().outOf)
                break;
            const auto [answer, board] = judgeAlone(scheme_.compiled(), submission, context_.worker, context_.stop);
            const PuzzleReply reply = replyTo(answer, board);
            anyRan_ |= reply.result != AttemptResult::Rejected;
            if (reply.result == AttemptResult::Rejected)
                refuse(name, reply.message);
            else if (reply.result != AttemptResult::Solved)
                marking_.notes << name + ": " + reply.message;
            else if (plants && !isNewMutant(board.mutants.back().source))
                marking_.notes << name + ": " + Tr::tr("This repeats another mutant of yours.");
            else
                ++marking_.grade.points;
        }
    }

    bool isNewMutant(const QString& source) {
        return planted_.insert(admitMutant(context_, source, std::nullopt)->code).second;
    }

    const MarkingScheme& scheme_;
    const ExerciseWork& work_;
    JudgeContext context_;
    Marking& marking_;
    std::deque<std::pair<CompiledTest, QString>> tests_; ///< With their names.
    SurvivalAnalysis analysis_{context_};
    std::set<int> covered_;
    std::set<QString> planted_; ///< By bytecode.
    QStringList reasons_;
    QString lastRefusal_;
    bool anyRan_ = false;
};

} // namespace

Marking mark(const MarkingScheme& scheme, const ExerciseWork& work, Worker& worker, const std::stop_token& stop) {
    Marking marking{
        {.attempts = static_cast<int>(work.handedIn.attempts.size()), .hintsUsed = work.handedIn.hintsUsed}};
    Marker(scheme, work, scheme.compiled().context(worker, stop), marking).run();
    return marking;
}

} // namespace duel
