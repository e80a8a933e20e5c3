#include "engine/packs/play/puzzle_status.h"

#include "engine/packs/format/manifest_writer.h"

#include <QCryptographicHash>

namespace duel {

QString puzzleVersion(const Exercise& puzzle) {
    QCryptographicHash digest(QCryptographicHash::Sha256);
    const auto add = [&](const char* role, const QString& text) {
        digest.addData(QString("%1 %2 ").arg(role).arg(text.size()).toUtf8());
        digest.addData(text.toUtf8());
    };
    add("settings", manifestText(manifestPlan(Exercise{.kind = puzzle.kind,
                                                       .editableLines = puzzle.editableLines,
                                                       .equivalent = puzzle.equivalent,
                                                       .answer = puzzle.answer,
                                                       .options = puzzle.options})));
    add("class", puzzle.classUnderTest.source);
    for (const ClassSource& helper : puzzle.helpers)
        add("helper", helper.source);
    for (const JavaFile& mutant : puzzle.mutants)
        add("mutant", mutant.source);
    for (const JavaFile& test : puzzle.tests)
        add("test", test.source);
    return digest.result().toHex();
}

bool needsJudging(const Exercise& exercise, const ProgressSummary& progress) {
    return exercise.isPuzzle() && (progress.attempts > 0 || progress.solved) &&
           progress.version != puzzleVersion(exercise);
}

PuzzleStatus puzzleStatus(const Exercise& exercise, const ProgressSummary& progress) {
    if (!exercise.isPuzzle())
        return PuzzleStatus::Unsolved;
    // Progress from an import or an earlier release has no version, and is believed until it has been judged again.
    if (progress.solved && (progress.version.isEmpty() || !needsJudging(exercise, progress)))
        return exercise.withholdsAnswer() ? PuzzleStatus::Answered : PuzzleStatus::Solved;
    return progress.solved || progress.fewestToSolve ? PuzzleStatus::Changed : PuzzleStatus::Unsolved;
}

} // namespace duel
