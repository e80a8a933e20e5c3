#pragma once

#include "engine/base/enum_names.h"

#include <QJsonObject>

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

    bool operator==(const PlanMember&) const = default;
};

/// An expression of a plan, or what the search saw.
struct PlanValue {
    ValueKind kind = ValueKind::Null;
    QString type{};      ///< Of an expression.
    QString text{};      ///< Its data: a literal's value, a name, or a step's id.
    QString textClass{}; ///< The Java class of that data, as `java.lang.Long`.
    PlanMember member{};
    std::vector<PlanValue> parts{};

    bool operator==(const PlanValue&) const = default;
};

struct PlanStep {
    QString id{};
    PlanValue value{};
    PlanValue result{}; ///< On the class.
};

/// What the search found: steps to carry out, and the one thing to assert.
struct Plan {
    std::vector<PlanStep> steps{};
    std::size_t index =
        0; ///< The step whose result is asserted or, with `look`, whose object is at the end; or the last.
    bool look = false;
    PlanValue expected{};
    std::optional<PlanValue> actual{}; ///< On the mutant. Nothing if it never got there.

    /// Takes what PlanWriter.java writes.
    static Plan read(const QJsonObject& json);
};

} // namespace duel
