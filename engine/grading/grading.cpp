#include "engine/grading/grading.h"

#include "engine/base/stop.h"
#include "engine/base/tr.h"
#include "engine/grading/pages.h"
#include "engine/grading/results_folder.h"
#include "engine/grading/student_names.h"
#include "engine/grading/submissions.h"
#include "engine/java/renaming.h"
#include "engine/java/tokens.h"

#include <deque>

namespace duel {
namespace {

/// One of a student's `.java` files, with what decides the exercises that it is for.
struct SentFile {
    const SourceFile& file;
    std::set<QString> words{};
    QStringList types{};
    QString exercise{}; ///< The one whose name a folder around it has.

    SentFile(const SourceFile& source, const Pack& pack) : file(source), types(topLevelTypes(source.text)) {
        for (const Token& token : tokenize(file.text))
            if (token.kind == TokenKind::Word)
                words.insert(textAt(file.text, token.range).toString());
        for (const QString& folder : file.path.split('/').mid(1))
            if (const Exercise* named = pack.find(folder))
                exercise = named->name;
    }

    bool isSuite() const { return words.contains("junit") || words.contains("Test"); }
    /// A `@Suite` that has no tests of its own. The classes that it lists are graded from their own files.
    bool onlyListsTests() const {
        return words.contains("Suite") &&
               std::ranges::none_of(QStringList{"Test", "ParameterizedTest", "RepeatedTest", "TestFactory"},
                                    [this](const QString& each) { return words.contains(each); });
    }
};

class Grader {
public:
    Grader(const GradingJob& job, Worker& worker, std::stop_token stop)
        : job_(job), worker_(worker), stop_(std::move(stop)), results_(job.out), sheet_{job.pack.title} {}

    void addExercise(const Exercise& exercise) {
        const CompiledExercise& compiled = exercises_.emplace_back(exercise, worker_, stop_);
        const MarkingScheme& scheme = schemes_.emplace_back(compiled, worker_, stop_);
        sheet_.exercises.push_back(scheme.column());
        for (const QString& remark : scheme.remarks())
            sheet_.remarks << exercise.name + ": " + remark;
        std::vector<MissedMutant>& tally = tallies_.emplace_back();
        for (const CountedMutant& mutant : scheme.mutants())
            tally.push_back({exercise.name, mutant.name, mutant.code.lines, mutant.change});
    }

    void addStudent(const StudentWork& work) {
        StudentGrade student{.name = work.name, .submission = work.submission, .remarks = work.remarks};
        const std::vector<ExerciseWork> parts = divide(work, student.remarks);
        QJsonArray sections;
        for (std::size_t index = 0; index < schemes_.size(); ++index) {
            Marking marking = mark(schemes_[index], parts[index], worker_, stop_);
            if (work.damaged && !work.handIn && work.files.empty())
                marking.grade.state = GradeState::Broken;
            count(marking, tallies_[index]);
            sections += feedbackSection(schemes_[index], marking);
            student.grades.push_back(marking.grade);
        }
        student.percent = percentOf(student);
        student.feedbackPage = results_.addFeedback(student.name, feedbackPage(sheet_.title, student, sections));
        sheet_.students.push_back(std::move(student));
    }

    bool has(const QString& name) const {
        return std::ranges::any_of(sheet_.students,
                                   [&](const StudentGrade& each) { return isSameStudent(each.name, name); });
    }

    GradeSheet finish() {
        for (StudentGrade& student : sheet_.students)
            if (std::ranges::count(sheet_.students, student.name, &StudentGrade::name) > 1)
                student.remarks << Tr::tr("Another submission has this name too.");
        std::ranges::stable_sort(sheet_.students, {}, [](const StudentGrade& each) {
            return each.name.normalized(QString::NormalizationForm_D).toCaseFolded();
        });
        for (const std::vector<MissedMutant>& tally : tallies_)
            std::ranges::copy_if(tally, std::back_inserter(sheet_.missed), &MissedMutant::missedBy);
        std::ranges::stable_sort(sheet_.missed, std::greater(), &MissedMutant::missedBy);
        if (std::ranges::all_of(job_.pack.exercises(),
                                [](const Exercise* each) { return each->teacher == TeacherMaterial(); }))
            sheet_.remarks << Tr::tr(
                "This pack has no teacher's material. If it is the student edition, grade with your own folder, so that hidden mutants and marks count.");
        results_.finish(sheet_);
        return std::move(sheet_);
    }

private:
    /// A file is for each exercise whose class it names, unless its folder says which.
    std::vector<ExerciseWork> divide(const StudentWork& work, QStringList& remarks) const {
        std::vector<ExerciseWork> parts(schemes_.size());
        for (std::size_t index = 0; work.handIn && index < parts.size(); ++index)
            if (const auto found = work.handIn->exercises.find(sheet_.exercises[index].name);
                found != work.handIn->exercises.end())
                parts[index].handedIn = found->second;
        for (const SourceFile& file : work.files) {
            const SentFile sent(file, job_.pack);
            if (sent.onlyListsTests() && sent.isSuite())
                continue;
            bool used = false;
            for (std::size_t index = 0; index < parts.size(); ++index) {
                const QString name = exercises_[index].context(worker_).subject.subject().name;
                const bool isOnlyFile = work.files.size() == 1 && parts.size() == 1;
                if (sent.exercise.isEmpty() ? !sent.words.contains(name) && !isOnlyFile
                                            : sent.exercise != sheet_.exercises[index].name)
                    continue;
                used = true;
                if (sent.types.contains(name) && !sent.isSuite())
                    parts[index].copies.push_back(file);
                else if (sent.isSuite() || isOnlyFile)
                    parts[index].suites.push_back(file);
            }
            if (!used && job_.exercise.isEmpty() && (sent.isSuite() || work.files.size() == 1))
                remarks << Tr::tr("%1 names no class of the pack.").arg(file.path.section('/', -1));
        }
        return parts;
    }

    static void count(const Marking& marking, std::vector<MissedMutant>& tally) {
        if (marking.tests == 0)
            return;
        for (MissedMutant& mutant : tally)
            ++mutant.students;
        for (const auto& [index, survival] : marking.survivors) {
            ++tally[index].missedBy;
            tally[index].notReached += survival.cause == SurvivalCause::NotReached ? 1 : 0;
        }
    }

    int percentOf(const StudentGrade& student) const {
        constexpr double roundingError = 1e-9;
        double shares = 0;
        int counted = 0;
        for (std::size_t index = 0; index < student.grades.size(); ++index) {
            if (const int outOf = sheet_.exercises[index].outOf; outOf > 0) {
                shares += static_cast<double>(student.grades[index].points) / outOf;
                ++counted;
            }
        }
        return counted == 0 ? 0 : static_cast<int>(100 * shares / counted + roundingError);
    }

    const GradingJob& job_;
    Worker& worker_;
    std::stop_token stop_;
    ResultsFolder results_;
    GradeSheet sheet_;
    std::deque<CompiledExercise> exercises_;
    std::deque<MarkingScheme> schemes_;
    std::vector<std::vector<MissedMutant>> tallies_; ///< For each mutant of each scheme.
};

} // namespace

GradeSheet grade(const GradingJob& job, Worker& worker, const OnPackProgress& onProgress, const std::stop_token& stop) {
    const std::vector<const Exercise*> exercises =
        job.exercise.isEmpty() ? job.pack.exercises() : std::vector{job.pack.find(job.exercise)};
    if (exercises.empty() || !exercises.front())
        throw InputError(Tr::tr("The pack %1 has no exercise to grade.").arg(job.pack.name));
    if (const QString out = QFileInfo(job.out).canonicalFilePath();
        !out.isEmpty() && out == QFileInfo(job.submissions).canonicalFilePath())
        throw InputError(Tr::tr("The results need another folder than the submissions."));
    const QStringList roster = job.roster.isEmpty() ? QStringList() : readRoster(job.roster);
    Submissions submissions(job.submissions, job.out, stop);
    Grader grader(job, worker, stop);

    int done = 0;
    const auto begin = [&](const QString& what) {
        if (onProgress)
            onProgress(done++, static_cast<int>(exercises.size()) + submissions.count(), what);
        throwIfStopped(stop);
    };
    for (const Exercise* exercise : exercises) {
        begin(exercise->name);
        grader.addExercise(*exercise);
    }
    for (int index = 0; index < submissions.count(); ++index) {
        begin(submissions.nameAt(index));
        try {
            grader.addStudent(submissions.read(index, job.pack.name));
        } catch (const EngineError& error) {
            throw EngineError(Tr::tr("The engine failed while it graded %1. No results were written or changed.")
                                  .arg(submissions.nameAt(index)) +
                              '\n' + error.message());
        }
    }
    for (const QString& name : roster)
        if (!grader.has(name))
            grader.addStudent({.name = name, .remarks = {Tr::tr("Nothing was handed in under this name.")}});
    return grader.finish();
}

} // namespace duel
