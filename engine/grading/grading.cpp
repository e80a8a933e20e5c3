#include "engine/grading/grading.h"

#include "engine/base/collections.h"
#include "engine/base/stop.h"
#include "engine/base/tr.h"
#include "engine/grading/class_rows.h"
#include "engine/grading/grader.h"
#include "engine/grading/results_folder.h"

namespace duel {
namespace {

const Chapter& chapterOf(const Pack& pack, const QString& wanted) {
    QStringList all;
    for (const Chapter& chapter : pack.chapters) {
        const QString number = QString::number(all.size() + 1);
        if (wanted == number || wanted.compare(chapter.title, Qt::CaseInsensitive) == 0)
            return chapter;
        all << number + ' ' + chapter.title;
    }
    throw InputError(Tr::tr("The pack %1 has no chapter %2. It has: %3.").arg(pack.name, wanted, all.join("; ")));
}

/// Also gives the sheet the title, the scope and the adjustments for them.
std::vector<const Exercise*> chooseExercises(const GradingJob& job, GradeSheet& sheet) {
    std::vector<const Exercise*> exercises = job.pack.exercises();
    if (!job.exercise.isEmpty()) {
        exercises = {job.pack.find(job.exercise)};
        sheet.scope += '/' + job.exercise;
    } else if (!job.chapter.isEmpty()) {
        const Chapter& chapter = chapterOf(job.pack, job.chapter);
        exercises = pointersTo(chapter.exercises);
        sheet.title += ": " + chapter.title;
        sheet.scope += QString(", chapter %1").arg(&chapter - job.pack.chapters.data() + 1);
    }
    if (exercises.empty() || !exercises.front())
        throw InputError(Tr::tr("The pack %1 has no exercise to grade.").arg(job.pack.name));
    sheet.adjustments = loadAdjustments(job.out, sheet.scope);
    for (const auto& [name, weight] : job.weights) {
        if (std::ranges::count(exercises, job.pack.find(name)) == 0)
            throw InputError(Tr::tr("%1 has a weight, but is not among the exercises to grade.").arg(name));
        sheet.adjustments.weights[name] = weight;
    }
    return exercises;
}

/// Gives each row of the class the results of its submission.
void addStudents(GradeSheet& sheet, const std::vector<ClassRow>& rows, const std::vector<StudentIdentity>& senders,
                 const std::vector<StudentGrade>& results) {
    std::map<QString, int> uses;
    for (const ClassRow& row : rows)
        uses[rowName(row.student)] += row.submission ? 1 : 0;
    for (const ClassRow& row : rows) {
        StudentGrade student = row.submission
                                   ? results.at(*row.submission)
                                   : StudentGrade{.grades = std::vector<ExerciseGrade>(sheet.exercises.size())};
        student.identity = row.student;
        student.remarks = row.remarks + student.remarks;
        if (row.submission && row.student.key.startsWith(senders.at(*row.submission).key + '/'))
            student.group = senders.at(*row.submission).name;
        if (row.submission && uses[rowName(row.student)] > 1)
            student.remarks << Tr::tr("Another submission has this name too.");
        sheet.students.push_back(std::move(student));
    }
    std::ranges::stable_sort(sheet.students, {}, [](const StudentGrade& each) {
        return each.identity.name.normalized(QString::NormalizationForm_D).toCaseFolded();
    });
}

void warnOfUnusedMarks(GradeSheet& sheet) {
    std::map<QString, HandMark> unused = sheet.adjustments.marks;
    for (const StudentGrade& student : sheet.students)
        unused.erase(student.identity.key);
    for (const auto& [key, mark] : unused)
        sheet.warnings << Tr::tr("You set a mark or a comment for %1, who has no row now. It stays in %2.")
                              .arg(key.section(':', 1), adjustmentsFileName);
}

GradeSheet emptySheetFor(const GradingJob& job) {
    GradeSheet sheet{.title = job.pack.title, .folder = job.out, .scope = job.pack.name, .assignment = job.assignment};
    if (!job.roster.isEmpty())
        sheet.roster = parseRoster(rosterContents(job.roster), job.roster);
    if (isMoodleOrCanvas(sheet.roster.platform))
        sheet.remarks << Tr::tr("The marks to upload are in the column \"%1\".")
                             .arg(markColumnTitle(sheet.roster, job.assignment));
    return sheet;
}

GradeSheet fillIn(GradeSheet sheet, const GradingJob& job, const std::vector<const Exercise*>& exercises,
                  const ClassWork& work, Worker& worker, const OnPackProgress& onProgress,
                  const std::stop_token& stop) {
    const std::vector<StudentIdentity>& senders = work.senders;
    const std::vector<ClassRow> rows = classRowsOf(senders, sheet.roster);
    ResultsFolder results(job.out);
    Grader grader(job.pack, sheet, worker, stop);

    int done = 0;
    const auto begin = [&](const QString& what) {
        if (onProgress)
            onProgress(done++, static_cast<int>(exercises.size() + senders.size()), what);
        throwIfStopped(stop);
    };
    for (const Exercise* exercise : exercises) {
        begin(exercise->name);
        grader.addExercise(*exercise);
    }
    for (int index = 0; index < std::ssize(senders); ++index) {
        const QString name = rowName(senders[index]);
        begin(name);
        try {
            grader.addSubmission(name, work.read(index));
        } catch (const EngineError& error) {
            throw EngineError(
                Tr::tr("The engine failed while it graded %1. No results were written or changed.").arg(name) + '\n' +
                error.message());
        }
    }
    std::vector<StudentGrade> marked = grader.finish();
    if (work.amend)
        work.amend(sheet, marked);
    addStudents(sheet, rows, senders, marked);
    // The teacher may have set marks in a window since this grading began.
    sheet.adjustments.marks = loadAdjustments(sheet.folder, sheet.scope).marks;
    warnOfUnusedMarks(sheet);
    applyAdjustments(sheet);
    saveAdjustments(sheet.folder, sheet.scope, sheet.adjustments);
    results.write(sheet);
    return sheet;
}

} // namespace

GradeSheet grade(const GradingJob& job, Worker& worker, const OnPackProgress& onProgress, const std::stop_token& stop) {
    if (const QString out = QFileInfo(job.out).canonicalFilePath();
        !out.isEmpty() && out == QFileInfo(job.submissions).canonicalFilePath())
        throw InputError(Tr::tr("The results need another folder than the submissions."));
    GradeSheet sheet = emptySheetFor(job);
    const std::vector<const Exercise*> exercises = chooseExercises(job, sheet);
    if (std::ranges::all_of(job.pack.exercises(),
                            [](const Exercise* each) { return each->teacher == TeacherMaterial(); }))
        sheet.warnings << Tr::tr(
            "This pack has no teacher's material. If it is the student edition, grade with your own folder, so that hidden mutants and marks count.");
    const std::vector<QString> names = transformed(job.pack.exercises(), &Exercise::name);
    Submissions submissions(job.submissions, job.out, stop,
                            {{names.begin(), names.end()}, job.roster, sheet.roster.anonymous});
    const ClassWork work{submissions.identities(job.pack.name),
                         [&](int index) { return submissions.read(index, job.pack.name); }};
    return fillIn(std::move(sheet), job, exercises, work, worker, onProgress, stop);
}

GradeSheet grade(const GradingJob& job, const ClassWork& work, Worker& worker, const OnPackProgress& onProgress,
                 const std::stop_token& stop) {
    GradeSheet sheet = emptySheetFor(job);
    const std::vector<const Exercise*> exercises = chooseExercises(job, sheet);
    return fillIn(std::move(sheet), job, exercises, work, worker, onProgress, stop);
}

GradeSheet adjusted(GradeSheet sheet, const Adjustments& adjustments) {
    sheet.adjustments = adjustments;
    applyAdjustments(sheet);
    saveAdjustments(sheet.folder, sheet.scope, adjustments);
    ResultsFolder(sheet.folder).write(sheet);
    return sheet;
}

} // namespace duel
