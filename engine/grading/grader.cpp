#include "engine/grading/grader.h"

#include "engine/base/tr.h"

#include <QJsonDocument>

namespace duel {
namespace {

void countSurvivors(const Marking& marking, std::vector<MissedMutant>& tally) {
    if (marking.tests == 0)
        return;
    for (MissedMutant& mutant : tally)
        ++mutant.students;
    for (const MarkedSurvivor& survivor : marking.survivors) {
        ++tally[survivor.mutant].missedBy;
        tally[survivor.mutant].notReached += survivor.cause == SurvivalCause::NotReached ? 1 : 0;
    }
}

} // namespace

SheetExercise columnOf(const MarkingScheme& scheme) {
    SheetExercise column{scheme.column(), scheme.attackOutOf(), scheme.compiled().exercise().classUnderTest.source,
                         scheme.coverable()};
    for (const CountedMutant& mutant : scheme.mutants())
        column.mutants.push_back({column.name, mutant.name, mutant.code.lines, mutant.change, !mutant.isUndecided});
    return column;
}

Grader::Grader(const Pack& pack, GradeSheet& sheet, Worker& worker, std::stop_token stop)
    : divider_(pack), sheet_(sheet), worker_(worker), stop_(std::move(stop)) {
    sheet_.markings = std::make_shared<ScratchFolder>();
    if (!sheet_.markings->isValid())
        throw EngineError(sheet_.markings->errorString());
    for (const Exercise* exercise : pack.exercises()) {
        flagger_.addGiven(exercise->classUnderTest.source);
        for (const ClassSource& helper : exercise->helpers)
            flagger_.addGiven(helper.source);
        for (const JavaFile& test : exercise->tests)
            flagger_.addGiven(test.source);
    }
}

void Grader::addExercise(const Exercise& exercise) {
    const CompiledExercise& compiled = exercises_.emplace_back(exercise, worker_, stop_);
    const MarkingScheme& scheme = schemes_.emplace_back(compiled, worker_, stop_);
    sheet_.exercises.push_back(columnOf(scheme));
    for (const QString& remark : scheme.remarks())
        sheet_.remarks << exercise.name + ": " + remark;
    for (const QString& test : scheme.refereeTests(compiled.context(worker_, stop_)))
        flagger_.addRefereeTest(test);
}

void Grader::addSubmission(const QString& name, const StudentWork& work) {
    const DividedWork divided = divider_.divide(work, schemes_.size() == 1 ? sheet_.exercises[0].name : QString());
    StudentGrade row{.submission = work.submission, .remarks = work.remarks + divided.remarks};
    std::vector<Marking> markings;
    for (auto scheme = schemes_.begin(); SheetExercise & exercise : sheet_.exercises) {
        Marking& marking = markings.emplace_back(mark(*scheme++, divided.byExercise.at(exercise.name), worker_, stop_));
        if (work.damaged && !work.handIn && work.files.empty())
            marking.grade.state = GradeState::Broken;
        countSurvivors(marking, exercise.mutants);
        row.grades.push_back(marking.grade);
    }
    row.markingsFile = sheet_.markings->filePath(QString::number(rows_.size()));
    // It need not survive a crash, so it is not worth the wait for the disk.
    QFile file(row.markingsFile);
    if (!file.open(QIODevice::WriteOnly) ||
        file.write(QJsonDocument(toJson(markings).toArray()).toJson(QJsonDocument::Compact)) < 0 || !file.flush())
        throw InputError(Tr::tr("%1 cannot be written: %2").arg(file.fileName(), file.errorString()));
    flagger_.addSubmission(name, work);
    rows_.push_back(std::move(row));
}

std::vector<StudentGrade> Grader::finish() {
    for (auto row = rows_.begin(); const QStringList& flags : flagger_.flags())
        (row++)->flags = flags;
    const QString undecided =
        Tr::tr("No student, no solution of yours and not the referee can kill it, so it may be equivalent.");
    for (SheetExercise& exercise : sheet_.exercises) {
        for (MissedMutant& mutant : exercise.mutants) {
            mutant.counts |= mutant.missedBy < mutant.students;
            if (!mutant.counts) {
                --exercise.outOf;
                sheet_.remarks << exercise.name + ": " + Tr::tr("%1 does not count. %2").arg(mutant.name, undecided);
            } else if (mutant.missedBy > 0) {
                sheet_.missed.push_back(mutant);
            }
        }
    }
    std::ranges::stable_sort(sheet_.missed, std::greater(), &MissedMutant::missedBy);
    return std::move(rows_);
}

} // namespace duel
