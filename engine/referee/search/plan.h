#pragma once

#include "engine/base/json.h"

#include <vector>

namespace duel {

/// See `Kind` in Value.java.
enum class ValueKind {
    Null,
    Scalar,
    FreshString,
    Enum,
    Array,
    Collection,
    Map,
    Optional,
    Constant,
    Call,
    Reference,
    Fake,
    Answer,
    Thrown,
    Input,
    Printed,
    Object,
    Size,
    Record,
    Text,
    Log,
    SameString,
    EqualString,
    Skipped
};

enum class MemberKind { Constructor, Method, Get, Set, Load, Store };

/// Types are spelt as in source, with qualified names.
struct PlanMember {
    MemberKind kind = MemberKind::Method;
    QString name{};
    QString owner{};
    bool isStatic = false;
    bool overloaded = false;
    QStringList inputs{}; ///< Unless it is static, the receiver comes first.
    QString thrown{};     ///< What a caller has to declare: `Throwable`, `Exception` or nothing.
    DUEL_JSON(kind, name, owner, isStatic, overloaded, inputs, thrown)

    bool operator==(const PlanMember&) const = default;
};

/// An expression of a plan, or what the search saw.
struct PlanValue {
    ValueKind kind = ValueKind::Null;
    QString type{};                     ///< Of an expression.
    QString text{};                     ///< Its data: a literal's value, a name, or a step's id.
    QString textClass{};                ///< The Java class of that data, as `java.lang.Long`.
    std::optional<PlanMember> member{}; ///< Of a `Call` or an `Answer`.
    std::vector<PlanValue> parts{};
    DUEL_JSON(kind, type, text, textClass, member, parts)

    bool operator==(const PlanValue&) const = default;
};

struct PlanStep {
    QString id{};
    PlanValue value{};
    PlanValue result{}; ///< On the class.
    DUEL_JSON(id, value, result)
};

enum class RationaleKind { Simplest, SeveralCalls, Boundary, Null, Extreme, Alias };

/// What the search could not do without.
struct PlanRationale {
    RationaleKind kind = RationaleKind::Simplest;
    QStringList numbers{}; ///< A boundary, and then its neighbours that will not do.
    DUEL_JSON(kind, numbers)
};

/// What the search found: steps to carry out, and the one thing to assert.
struct Plan {
    std::vector<PlanStep> steps{};
    std::size_t index = 0; ///< The step whose result is asserted.
    bool atEnd = false;    ///< The step's object, or what was printed, is asserted after the last step instead.
    PlanValue expected{};
    std::optional<PlanValue> actual{}; ///< On the mutant. Nothing if it never got there.
    PlanRationale rationale{};
    DUEL_JSON(steps, index, atEnd, expected, actual, rationale)
};

} // namespace duel
