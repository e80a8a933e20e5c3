#pragma once

#include "engine/game/attempt.h"
#include "engine/store/profile.h"

#include <QTemporaryDir>

#include <map>
#include <optional>

namespace duel {

/// What a list of exercises shows of one.
struct ProgressSummary {
    int attempts = 0; ///< Those that `Attempt::counts`.
    int hintsUsed = 0;
    bool solved = false; ///< As in `ExerciseProgress`, like `version`.
    QDateTime lastPlayed{};
    QString version{};
    std::optional<int> fewestToSolve{}; ///< The fewest attempts that ever solved the puzzle, as it was then.
};

/// A student's progress by exercise id (`PACK/NAME`), in the data folder's database. Updating or removing a pack does
/// not touch it. As with `GameStore`, any thread may call it, every call is one transaction, and failures are
/// `EngineError`s.
class ProgressStore {
public:
    explicit ProgressStore(QString folder);
    /// An empty store that vanishes with this object, for an author who plays as a student.
    ProgressStore();

    /// Whose progress every other call is about.
    void setProfile(ProfileId id) { profile_.set(id); }

    /// Empty for an exercise that was never played.
    ExerciseProgress load(const QString& id);
    /// Of every exercise that was played, by id.
    std::map<QString, ProgressSummary> summaries();

    /// The version is that of the puzzle that judged the attempt.
    void addAttempt(const QString& id, const Attempt& attempt, const QString& version = {});
    /// Stores `solved` and `version`, unless the stored attempts are no longer those of `judged`.
    void setSolved(const QString& id, const ExerciseProgress& judged);
    /// Counts one more hint as used, up to the number that there are, and returns the count.
    int useHint(const QString& id, int available);
    /// Clears the board and the drafts. Attempts, hints and having solved it stay on record.
    void startAgain(const QString& id);

    /// Unsent texts by the editor that they belong in: "test", "mutant", "witness".
    std::map<QString, QString> drafts(const QString& id);
    /// An empty text removes the draft.
    void saveDraft(const QString& id, const QString& editor, const QString& text);

private:
    int profileIn(Transaction& transaction) { return static_cast<int>(profile_.in(transaction).id); }

    std::optional<QTemporaryDir> scratch_;
    QString folder_;
    ProfileChoice profile_;
};

} // namespace duel
