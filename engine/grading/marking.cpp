#include "engine/grading/marking.h"

#include "engine/base/collections.h"
#include "engine/base/phrases.h"
#include "engine/grading/suite/suite.h"
#include "engine/packs/play/puzzle.h"

#include <deque>

namespace duel {
namespace {

constexpr std::size_t maxJudgedAttempts = 300;

/// A different text of a hand-in, or a file that stands for one.
struct NamedSubmission {
    QString name{};
    Submission submission{};
    bool wasAccepted = false; ///< By the student's word. It decides only whether a refusal is news.
};

QString inOneLine(const QString& text) {
    constexpr int longest = 200;
    const QString line = text.section('\n', 0, 1).simplified();
    return line.size() > longest ? line.left(longest) + "…" : line;
}

/// Names every part, up to a limit, and gives the reasons of the first few.
QString summaryOf(std::vector<LeftOut> parts) {
    constexpr std::size_t mostReasons = 3;
    constexpr std::size_t mostNames = 30;
    std::ranges::stable_sort(parts, std::greater(), &LeftOut::isFault);
    QStringList texts;
    for (std::size_t index = 0; index < std::min(parts.size(), mostNames); ++index)
        texts << headingOf(parts[index]) +
                     (index < mostReasons ? " (" + inOneLine(parts[index].reason) + ')' : QString());
    if (parts.size() > mostNames)
        texts << Tr::tr("%1 more, which the feedback names").arg(parts.size() - mostNames);
    return Tr::tr("Left out: %1.").arg(texts.join("; "));
}

class Marker {
public:
    Marker(const MarkingScheme& scheme, const ExerciseWork& work, JudgeContext context, Marking& marking)
        : scheme_(scheme), work_(work), context_(std::move(context)), marking_(marking),
          attempts_(work.handedIn.attempts) {}

    void run() {
        ExerciseGrade& grade = marking_.grade;
        if (scheme_.basis() == MarkingScheme::Basis::Judgement)
            grade.points = countSolutions(attemptsOf({SubmissionKind::Equivalent, SubmissionKind::Test}), 1);
        else if (scheme_.basis() == MarkingScheme::Basis::Mutants)
            grade.points = countSolutions(withCopies(attemptsOf({SubmissionKind::Mutant})), scheme_.column().outOf);
        else
            markKills();
        if (scheme_.attackOutOf() > 0)
            if (const auto mutants = attemptsOf({SubmissionKind::Mutant}); !mutants.empty())
                grade.attackPoints = countSolutions(mutants, scheme_.attackOutOf());

        const bool isRefused = !lastRefusal_.isEmpty() || !marking_.leftOut.empty();
        grade.state = anyRan_                            ? GradeState::Graded
                      : isRefused || !reasons_.isEmpty() ? GradeState::Broken
                                                         : GradeState::Missing;
        if (grade.state == GradeState::Missing && !work_.handedIn.attempts.empty())
            reasons_ << Tr::tr("It was played, but not on the side that is graded.");
        if (grade.state == GradeState::Broken && marking_.leftOut.empty() && isRefused)
            reasons_ << inOneLine(lastRefusal_);
        grade.hasFault = !reasons_.isEmpty() || grade.state == GradeState::Broken ||
                         std::ranges::any_of(marking_.leftOut, &LeftOut::isFault);
        reasons_.removeDuplicates();
        grade.reason =
            (marking_.leftOut.empty() ? reasons_ : reasons_ + QStringList{summaryOf(marking_.leftOut)}).join(' ');
    }

private:
    /// What an attempt says of its result decides only the order, and so how soon a solution is found.
    std::vector<NamedSubmission> attemptsOf(const std::set<SubmissionKind>& kinds) {
        std::multimap<AttemptResult, NamedSubmission, std::greater<>> byResult;
        std::set<std::pair<QString, QString>> seen;
        int count = 0;
        for (const auto& [submission, result, time] : attempts_)
            if (++count; kinds.contains(submission.kind) && seen.emplace(submission.source, submission.witness).second)
                byResult.emplace(
                    result, NamedSubmission{QString::number(count), submission, result != AttemptResult::Rejected});
        auto attempts = transformed(byResult, [](const auto& each) { return each.second; });
        if (attempts.size() > maxJudgedAttempts) {
            attempts.resize(maxJudgedAttempts);
            reasons_ << Tr::tr("Only the %1 most promising attempts were judged.").arg(maxJudgedAttempts);
        }
        return attempts;
    }

    std::vector<NamedSubmission> withCopies(std::vector<NamedSubmission> mutants) const {
        for (const SourceFile& file : work_.copies)
            if (file.text != context_.subject.subject().source)
                mutants.push_back({file.path, {SubmissionKind::Mutant, file.text}, true});
        return mutants;
    }

    /// An attempt is named by its number, and a file by its path.
    static QString placeOf(const QString& name) { return name.toInt() > 0 ? Tr::tr("Attempt %1").arg(name) : name; }

    void refuse(const NamedSubmission& refused, const Rejection& rejection) {
        lastRefusal_ = placeOf(refused.name) + ": " + rejection.message;
        if (!refused.wasAccepted) {
            marking_.notes << lastRefusal_;
            return;
        }
        const SourceFile file{placeOf(refused.name),
                              rejection.inWitness ? refused.submission.witness : refused.submission.source};
        const int line = rejection.problems.empty() ? 0 : rejection.problems.front().line;
        marking_.leftOut.push_back(
            SuiteFile{&file}.leftOutAt(line, {}, QString(rejection.message).remove(atLine(line, {}))));
    }

    void admitAttempts() {
        const TestLimits limits = scheme_.compiled().puzzleSetup().options.testLimits;
        for (const NamedSubmission& attempt : attemptsOf({SubmissionKind::Test})) {
            const QString source = normalized(attempt.submission.source);
            const std::optional<Rejection> tooLarge = checkSize({.source = source});
            if (auto test = tooLarge ? *tooLarge : admitTest(context_, source, limits))
                keep(test.take(), attempt.name, 1);
            else
                refuse(attempt, test.rejection());
        }
    }

    void admitFiles() {
        Suite suite = admitSuite(context_, work_.suite, work_.otherClasses);
        for (SuiteClass& each : suite.classes)
            keep(std::move(each.test), each.place, each.tests);
        std::ranges::move(suite.leftOut, std::back_inserter(marking_.leftOut));
        for (const QString& name : suite.otherClasses)
            marking_.notes << Tr::tr("The tests that use %1 are for another exercise.").arg(name);
        if (suite.classes.empty() && marking_.leftOut.empty() && suite.otherClasses.empty())
            reasons_ << work_.suite.front().path + ": " +
                            Tr::tr("JUnit finds no test to run in this file. Mark a void method with @Test.");
    }

    void keep(CompiledTest test, const QString& name, int count) {
        anyRan_ = true;
        marking_.tests += count;
        covered_.insert(test.lines.begin(), test.lines.end());
        tests_.emplace_back(std::move(test), name);
    }

    /// In an equivalence puzzle only the first answer counts, and a test that misses is no answer.
    bool dropAttemptsAfterWrongAnswer() {
        const auto answer = std::ranges::find(attempts_, SubmissionKind::Equivalent,
                                              [](const Attempt& each) { return each.submission.kind; });
        if (scheme_.column().kind != ExerciseKind::Equivalence || answer == attempts_.end())
            return false;
        attempts_ = {attempts_.begin(), answer};
        anyRan_ = true;
        marking_.notes << Tr::tr("You called the mutant equivalent, and it is not. Only the first answer counts.");
        return true;
    }

    void markKills() {
        if (!dropAttemptsAfterWrongAnswer() && !work_.suite.empty())
            admitFiles();
        admitAttempts();
        if (tests_.empty())
            return;
        marking_.covered.assign(covered_.begin(), covered_.end());
        auto live = transformed(scheme_.mutants(), [](const CountedMutant& each) { return &each.code; });
        for (const auto& [test, name] : tests_) {
            const auto outcomes = outcomeByMutant(context_, live, test);
            if (!live.empty() && outcomes.at(live.front()) == Outcome::Flaky)
                marking_.leftOut.push_back({.place = placeOf(name),
                                            .name = test.code.name.section('.', -1),
                                            .reason = flakyRejection().message});
            else
                analysis_.add(test, name.section('/', -1));
            if (std::erase_if(live, [&](const CompiledMutant* mutant) { return kills(outcomes.at(mutant)); }) > 0)
                ++marking_.grade.usefulTests;
        }
        for (std::size_t index = 0; index < scheme_.mutants().size(); ++index) {
            if (const CompiledMutant& mutant = scheme_.mutants()[index].code; std::ranges::count(live, &mutant) > 0) {
                const Survival survival = analysis_.explain(mutant);
                marking_.survivors.push_back({index, survival.cause, survival.explanation});
            }
        }
        marking_.grade.points = static_cast<int>(scheme_.mutants().size() - live.size());
    }

    /// Judges each submission as the first in a puzzle.
    int countSolutions(const std::vector<NamedSubmission>& all, int most) {
        int count = 0;
        for (auto each = all.begin(); each != all.end() && count < most; ++each) {
            const auto [answer, board] =
                judgeAlone(scheme_.compiled(), each->submission, context_.worker, context_.stop);
            const PuzzleReply reply = replyTo(answer, board);
            anyRan_ |= reply.result != AttemptResult::Rejected;
            if (reply.result == AttemptResult::Rejected)
                refuse(*each, std::get<Rejection>(answer));
            else if (reply.result != AttemptResult::Solved)
                marking_.notes << placeOf(each->name) + ": " + reply.message;
            else if (each->submission.kind == SubmissionKind::Mutant && !isNewMutant(board.mutants.back().source))
                marking_.notes << placeOf(each->name) + ": " + Tr::tr("This repeats another mutant of yours.");
            else
                ++count;
        }
        return count;
    }

    bool isNewMutant(const QString& source) {
        return planted_.insert(admitMutant(context_, source, std::nullopt)->code).second;
    }

    const MarkingScheme& scheme_;
    const ExerciseWork& work_;
    JudgeContext context_;
    Marking& marking_;
    std::span<const Attempt> attempts_;                  ///< Those that count.
    std::deque<std::pair<CompiledTest, QString>> tests_; ///< With their names.
    SurvivalAnalysis analysis_{context_};
    std::set<int> covered_;
    std::set<QString> planted_; ///< By bytecode.
    QStringList reasons_;
    QString lastRefusal_;
    bool anyRan_ = false;
};

} // namespace

QString headingOf(const LeftOut& part) {
    const QString place =
        part.line == 0 ? part.place : Tr::tr("%1, line %2").arg(part.place, QString::number(part.line));
    return part.name.isEmpty() ? place : place + ": " + part.name;
}

Marking mark(const MarkingScheme& scheme, const ExerciseWork& work, Worker& worker, const std::stop_token& stop) {
    Marking marking{{.attempts = static_cast<int>(std::ranges::count_if(work.handedIn.attempts, &Attempt::counts)),
                     .hintsUsed = work.handedIn.hintsUsed}};
    Marker(scheme, work, scheme.compiled().context(worker, stop), marking).run();
    return marking;
}

} // namespace duel
