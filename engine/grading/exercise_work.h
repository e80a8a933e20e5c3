#pragma once

#include "engine/grading/submissions.h"

#include <set>

namespace duel {

/// What one student sent for one exercise.
struct ExerciseWork {
    HandedInExercise handedIn{};
    std::vector<SourceFile> suite{};  ///< Ordinary JUnit files, with the files that they need.
    std::vector<SourceFile> copies{}; ///< Files that declare the class under test: mutants, or the class as it was.
    std::set<QString> otherClasses{}; ///< The types of the pack's other exercises.

    bool isEmpty() const { return handedIn == HandedInExercise() && suite.empty() && copies.empty(); }
};

struct DividedWork {
    std::map<QString, ExerciseWork> byExercise{}; ///< For every exercise of the pack.
    QStringList remarks{};                        ///< On files that are for none of them, or may not be the student's.
};

/// Decides which exercises of a pack a student's files are for.
class WorkDivider {
public:
    explicit WorkDivider(const Pack& pack);

    /// A test file is for each exercise whose class it names, itself or through the student's files that it uses. In a
    /// folder with an exercise's name, it is for that one alone. With `onlyExercise`, so is a test that names no class.
    DividedWork divide(const StudentWork& work, const QString& onlyExercise = {}) const;

private:
    struct ExerciseTypes {
        QString className{};
        std::set<QString> all{}; ///< The helpers too.
    };

    std::map<QString, ExerciseTypes> exercises_;
    std::set<QString> allTypes_;
};

} // namespace duel
