#pragma once

#include "engine/referee/search/expression_writer.h"
#include "engine/referee/search/test_dialect.h"

namespace duel {

/// Writes the statements that assert what the class does and the mutant does not.
class AssertionWriter {
public:
    AssertionWriter(JavaSpelling& spelling, ExpressionWriter& expressions, const std::optional<TestDialect>& dialect)
        : spelling_(spelling), expressions_(expressions), forProject_(dialect.has_value()),
          framework_(dialect.value_or(TestDialect()).framework) {}

    /// `subject` is the expression to assert on, of the static type `type`.
    QStringList write(const Plan& plan, const QString& subject, const QString& type, int mostAssertions);
    QString assertThrows(const PlanValue& thrown, const QString& call, const char* method = "assertThrows");
    /// A call of one of the framework's assertions, as a statement.
    QString junit(const char* method, const QString& arguments);
    /// An assertion of two values, in the order that the framework takes them.
    QString compare(const char* method, const QString& expected, const QString& actual);
    QString mockito(const QString& method);
    /// Matchers for any arguments of a method, as in `anyInt(), any()`.
    QString anyArguments(const PlanMember& method);

private:
    QStringList onThrow(const Plan& plan, const QString& call, int mostAssertions);
    QStringList onThrowWithoutJupiter(const Plan& plan, const QString& call);
    QString onMessage(const PlanValue& thrown);
    QString onEqual(const PlanValue& expected, const QString& subject, const QString& type);
    QString onValue(const Plan& plan, const QString& subject, const QString& type);
    QStringList onCalls(const Plan& plan, const QString& mock);
    QString verifiedCall(const PlanValue& call);
    QString anyOf(const QString& type, bool overloaded);

    JavaSpelling& spelling_;
    ExpressionWriter& expressions_;
    bool forProject_;
    TestFramework framework_;
};

} // namespace duel
