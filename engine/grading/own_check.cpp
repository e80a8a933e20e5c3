#include "engine/grading/own_check.h"

#include "engine/base/tr.h"
#include "engine/grading/grader.h"

namespace duel {

bool OwnCheck::allCounts() const {
    return remarks.isEmpty() &&
           std::ranges::none_of(exercises, [](const CheckedExercise& each) { return each.marking.grade.hasFault; });
}

QStringList OwnCheck::lines() const {
    QStringList text = remarks;
    for (const QString& title : withheld)
        text << title + ": " + Tr::tr("Only your teacher can judge this.");
    for (const auto& [exercise, marking] : exercises) {
        text << exercise.title + ": " + cellText(marking.grade, exercise);
        if (marking.tests > 0)
            text << "  " + Tr::tr("Tests run: %1.").arg(marking.tests);
        if (marking.leftOut.empty() && !marking.grade.reason.isEmpty())
            text << "  " + marking.grade.reason;
        for (const LeftOut& part : marking.leftOut) {
            text << "  " + Tr::tr("Left out: %1.").arg(headingOf(part));
            for (const QString& line : (part.code + '\n' + part.reason).split('\n', Qt::SkipEmptyParts))
                text << "      " + line;
        }
    }
    return text << (allCounts() ? Tr::tr("Everything counts.") : Tr::tr("Look into the notes above.")) + ' ' +
                       Tr::tr("Your teacher's copy of the pack may have more mutants.");
}

OwnCheck checkOwnWork(const Pack& pack, const QString& path, Worker& worker, const OnPackProgress& onProgress,
                      const std::stop_token& stop) {
    const StudentWork work = Submissions(path, {}, stop, {.oneStudent = true}).read(0, pack.name);
    std::vector<const Exercise*> exercises = pack.exercises();
    const DividedWork divided = WorkDivider(pack).divide(work, exercises.size() == 1 ? exercises[0]->name : QString());
    OwnCheck check{{}, work.remarks + divided.remarks};
    std::erase_if(exercises, [&](const Exercise* each) { return divided.byExercise.at(each->name).isEmpty(); });
    for (int done = 0; const Exercise* exercise : exercises) {
        if (onProgress)
            onProgress(done++, static_cast<int>(exercises.size()), exercise->name);
        if (exercise->lacksAnswer()) {
            check.withheld << exercise->title;
            continue;
        }
        const CompiledExercise compiled(*exercise, worker, stop);
        const MarkingScheme scheme(compiled, worker, stop);
        const Marking marking = mark(scheme, divided.byExercise.at(exercise->name), worker, stop);
        if (marking.grade.state != GradeState::Missing || marking.grade.hasFault)
            check.exercises.push_back({columnOf(scheme), marking});
    }
    if (check.exercises.empty() && check.withheld.isEmpty() && check.remarks.isEmpty())
        check.remarks << Tr::tr("Nothing in it is for an exercise of %1.").arg(pack.title);
    return check;
}

} // namespace duel
