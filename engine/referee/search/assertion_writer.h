#pragma once

#include "engine/referee/search/expression_writer.h"

namespace duel {

/// Writes the statements that assert what the class does and the mutant does not.
class AssertionWriter {
public:
    AssertionWriter(JavaSpelling& spelling, ExpressionWriter& expressions)
        : spelling_(spelling), expressions_(expressions) {}

    /// `subject` is the expression to assert on, of the static type `type`.
    QStringList write(const Plan& plan, const QString& subject, const QString& type, int mostAssertions);
    QString assertThrows(const PlanValue& thrown, const QString& call, const char* method = "assertThrows");
    /// A call of one of JUnit's assertions, as a statement.
    QString junit(const char* method, const QString& arguments);
    QString mockito(const QString& method);
    /// Matchers for any arguments of a method, as in `anyInt(), any()`.
    QString anyArguments(const PlanMember& method);

private:
    QStringList onThrow(const Plan& plan, const QString& call, int mostAssertions);
    QString onValue(const Plan& plan, const QString& subject, const QString& type);
    QStringList onCalls(const Plan& plan, const QString& mock);
    QString verifiedCall(const PlanValue& call);
    QString anyOf(const QString& type, bool overloaded);

    JavaSpelling& spelling_;
    ExpressionWriter& expressions_;
};

} // namespace duel
