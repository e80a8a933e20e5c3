#pragma once

#include "engine/git/diff.h"
#include "engine/packs/play/compiled_exercise.h"

namespace duel {

struct CountedMutant {
    QString name{};
    CompiledMutant code{};
    std::vector<DiffRow> change{}; ///< As `MissedMutant::change`.
    bool isUndecided = false;      ///< Neither the teacher's solutions nor the referee can kill it.
};

/// What earns points in one exercise. It is worked out once, for all students.
class MarkingScheme {
public:
    /// A point for each counted mutant that is killed, for each mutant that would solve an attacker puzzle, or for
    /// calling an equivalent mutant so.
    enum class Basis { Kills, Mutants, Judgement };

    /// The exercise must outlive this. Throws `InputError` if a hidden mutant does not compile, or a puzzle lacks its
    /// answer.
    MarkingScheme(const CompiledExercise& compiled, Worker& worker, const std::stop_token& stop);

    Basis basis() const { return basis_; }
    const GradedExercise& column() const { return column_; }
    /// In a match whose side the player chooses, what an attacker's mutants are marked out of. Otherwise 0.
    int attackOutOf() const { return attackOutOf_; }
    const CompiledExercise& compiled() const { return compiled_; }
    const std::vector<CountedMutant>& mutants() const { return mutants_; }
    /// The lines that a test can reach.
    const Lines& coverable() const { return coverable_; }
    /// The tests that a student gets by asking the referee about the given mutants.
    QStringList refereeTests(const JudgeContext& context) const;
    /// For the teacher.
    const QStringList& remarks() const { return remarks_; }

private:
    void countOwnMutants(const JudgeContext& context);
    void countIfKillable(const JudgeContext& context, const QString& name, const CompiledMutant& mutant,
                         const std::vector<const CompiledTest*>& solutions);
    void countGeneratedMutants(const JudgeContext& context);
    void count(const QString& name, const CompiledMutant& mutant, bool isUndecided = false);

    const CompiledExercise& compiled_;
    Basis basis_ = Basis::Kills;
    GradedExercise column_;
    int attackOutOf_ = 0;
    std::vector<CountedMutant> mutants_;
    std::map<QString, QString> refereeTests_; ///< Those found so far, by the mutant's source.
    Lines coverable_;
    QStringList remarks_;
};

} // namespace duel
