#pragma once

#include "engine/grading/submissions.h"

#include <set>

namespace duel {

/// Finds submissions that are copies of each other, and tests that the referee wrote. It compares statements, whatever
/// their layout, comments, order and names of variables, and keeps only their hashes.
class Flagger {
public:
    /// Code that every student was given, which shows nothing.
    void addGiven(const QString& source);
    /// A test that the referee writes for a mutant that students can see.
    void addRefereeTest(const QString& source);
    /// After all calls of those two.
    void addSubmission(const QString& name, const StudentWork& work);

    /// The sentences for the teacher, for each submission in order.
    std::vector<QStringList> flags() const;

private:
    using Statements = std::vector<std::size_t>; ///< Ascending.

    struct Submitted {
        QString name{};
        Statements statements{};
        QStringList flags{};
    };

    std::set<std::size_t> given_;
    std::set<Statements> refereeTests_;
    std::vector<Submitted> submissions_;
};

} // namespace duel
