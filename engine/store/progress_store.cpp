#include "engine/store/progress_store.h"

#include "engine/base/tr.h"
#include "engine/store/database.h"

#include <algorithm>

namespace duel {
namespace {

/// Makes the exercise's row if it has none, and notes the time.
void touchProgress(Transaction& transaction, int profile, const QString& id) {
    transaction.run("INSERT INTO progress (profile, exercise, last_played) VALUES (?, ?, ?) "
                    "ON CONFLICT (profile, exercise) DO UPDATE SET last_played = excluded.last_played",
                    {profile, id, QDateTime::currentMSecsSinceEpoch()});
}

ExerciseProgress storedProgress(Transaction& transaction, int profile, const QString& id) {
    ExerciseProgress progress;
    transaction.select(
        "SELECT kind, source, witness, result, time FROM attempts WHERE profile = ? AND exercise = ? ORDER BY id",
        {profile, id}, [&](const Transaction::Row& row) {
            const auto kind = fromName<SubmissionKind>(row.value(0).toString());
            const auto result = fromName<AttemptResult>(row.value(3).toString());
            if (!kind || !result)
                throw transaction.damaged(Tr::tr("an attempt at %1 makes no sense").arg(id));
            progress.attempts.push_back({{*kind, row.value(1).toString(), row.value(2).toString()},
                                         *result,
                                         QDateTime::fromMSecsSinceEpoch(row.value(4).toLongLong())});
        });
    transaction.select(
        "SELECT first_on_board, hints_used, solved, version FROM progress WHERE profile = ? AND exercise = ?",
        {profile, id}, [&](const Transaction::Row& row) {
            progress.firstOnBoard = std::clamp(row.value(0).toInt(), 0, int(progress.attempts.size()));
            progress.hintsUsed = row.value(1).toInt();
            progress.solved = row.value(2).toBool();
            progress.version = row.value(3).toString();
        });
    return progress;
}

} // namespace

ProgressStore::ProgressStore(QString folder) : folder_(std::move(folder)) {}

ProgressStore::ProgressStore() : scratch_(std::in_place), folder_(scratch_->path()) {
    if (!scratch_->isValid())
        throw EngineError(Tr::tr("A temporary folder cannot be made: %1").arg(scratch_->errorString()));
}

ExerciseProgress ProgressStore::load(const QString& id) {
    Transaction transaction(folder_, Transaction::Access::Read);
    return transaction.committed(storedProgress(transaction, profileIn(transaction), id));
}

std::map<QString, ProgressSummary> ProgressStore::summaries() {
    Transaction transaction(folder_, Transaction::Access::Read);
    const int profile = profileIn(transaction);
    std::map<QString, ProgressSummary> all;
    transaction.select("SELECT exercise, hints_used, solved, last_played, version FROM progress WHERE profile = ?",
                       {profile}, [&](const Transaction::Row& row) {
                           all[row.value(0).toString()] = {
                               .hintsUsed = row.value(1).toInt(),
                               .solved = row.value(2).toBool(),
                               .lastPlayed = QDateTime::fromMSecsSinceEpoch(row.value(3).toLongLong()),
                               .version = row.value(4).toString()};
                       });
    std::map<QString, int> sinceSolved;
    transaction.select("SELECT exercise, result FROM attempts WHERE profile = ? AND result != ? ORDER BY id",
                       {profile, nameOf(AttemptResult::Rejected)}, [&](const Transaction::Row& row) {
                           const QString id = row.value(0).toString();
                           ProgressSummary& summary = all[id];
                           ++summary.attempts;
                           const int needed = ++sinceSolved[id];
                           if (row.value(1).toString() != nameOf(AttemptResult::Solved))
                               return;
                           summary.fewestToSolve = std::min(needed, summary.fewestToSolve.value_or(needed));
                           sinceSolved.erase(id);
                       });
    return transaction.committed(all);
}

void ProgressStore::addAttempt(const QString& id, const Attempt& attempt, const QString& version) {
    Transaction transaction(folder_, Transaction::Access::Write);
    const int profile = profileIn(transaction);
    touchProgress(transaction, profile, id);
    const Submission& submission = attempt.submission;
    transaction.insert("attempts (profile, exercise, kind, result, time, source, witness)",
                       {{profile, id, nameOf(submission.kind), nameOf(attempt.result), attempt.time.toMSecsSinceEpoch(),
                         submission.source, submission.witness}});
    transaction.run("UPDATE progress SET solved = ? OR (solved AND version = ?), version = ? "
                    "WHERE profile = ? AND exercise = ?",
                    {int(attempt.endedPuzzle()), version, version, profile, id});
    transaction.commit();
}

void ProgressStore::setSolved(const QString& id, const ExerciseProgress& judged) {
    Transaction transaction(folder_, Transaction::Access::Write);
    const int profile = profileIn(transaction);
    if (storedProgress(transaction, profile, id).attempts == judged.attempts)
        transaction.run("UPDATE progress SET solved = ?, version = ? WHERE profile = ? AND exercise = ?",
                        {int(judged.solved), judged.version, profile, id});
    transaction.commit();
}

int ProgressStore::useHint(const QString& id, int available) {
    Transaction transaction(folder_, Transaction::Access::Write);
    const int profile = profileIn(transaction);
    touchProgress(transaction, profile, id);
    transaction.run(
        "UPDATE progress SET hints_used = hints_used + 1 WHERE profile = ? AND exercise = ? AND hints_used < ?",
        {profile, id, available});
    return transaction.committed(
        transaction.run("SELECT hints_used FROM progress WHERE profile = ? AND exercise = ?", {profile, id}).toInt());
}

void ProgressStore::startAgain(const QString& id) {
    Transaction transaction(folder_, Transaction::Access::Write);
    const int profile = profileIn(transaction);
    transaction.run(
        "UPDATE progress SET first_on_board = (SELECT count(*) FROM attempts WHERE profile = ? AND exercise = ?) "
        "WHERE profile = ? AND exercise = ?",
        {profile, id, profile, id});
    transaction.run("DELETE FROM puzzle_drafts WHERE profile = ? AND exercise = ?", {profile, id});
    transaction.commit();
}

std::map<QString, QString> ProgressStore::drafts(const QString& id) {
    Transaction transaction(folder_, Transaction::Access::Read);
    const int profile = profileIn(transaction);
    std::map<QString, QString> found;
    transaction.select("SELECT editor, text FROM puzzle_drafts WHERE profile = ? AND exercise = ?", {profile, id},
                       [&](const Transaction::Row& row) { found[row.value(0).toString()] = row.value(1).toString(); });
    return transaction.committed(found);
}

void ProgressStore::saveDraft(const QString& id, const QString& editor, const QString& text) {
    Transaction transaction(folder_, Transaction::Access::Write);
    const int profile = profileIn(transaction);
    transaction.run("DELETE FROM puzzle_drafts WHERE profile = ? AND exercise = ? AND editor = ?",
                    {profile, id, editor});
    if (!text.isEmpty())
        transaction.insert("puzzle_drafts (profile, exercise, editor, text)", {{profile, id, editor, text}});
    transaction.commit();
}

} // namespace duel
