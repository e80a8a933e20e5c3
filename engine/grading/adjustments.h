#pragma once

#include "engine/base/json.h"

#include <map>

namespace duel {

/// What the teacher has set for one student.
struct HandMark {
    std::optional<int> percent{}; ///< In place of what the tests earn.
    QString comment{};

    bool operator==(const HandMark&) const = default;
    DUEL_JSON(percent, comment)
};

/// What the teacher has set for one grading. It is kept in the folder of the results.
struct Adjustments {
    std::map<QString, int> weights{};    ///< By the exercise's name. One that is missing is 1.
    std::map<QString, HandMark> marks{}; ///< By the student's key. Those of students who have no row are kept.

    bool operator==(const Adjustments&) const = default;
    DUEL_JSON(weights, marks)
};

constexpr auto adjustmentsFileName = "adjustments.json";
constexpr int maxWeight = 1000;
constexpr int maxCommentLength = 10'000;

// `scope` names what is graded: a pack, a chapter or an exercise. A mark for one says nothing about another. Failures
// are `InputError`s.

Adjustments loadAdjustments(const QString& folder, const QString& scope);
void saveAdjustments(const QString& folder, const QString& scope, const Adjustments& adjustments);

} // namespace duel
