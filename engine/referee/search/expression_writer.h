#pragma once

#include "engine/referee/search/java_spelling.h"
#include "engine/referee/search/plan.h"

namespace duel {

/// `Plain` is the shortest to read. `Exact` does just what the search did, for where that makes a difference: its
/// collections can be changed, and nothing is evaluated in another order.
enum class Style { Plain, Exact };

/// Writes the values of a plan as Java expressions.
class ExpressionWriter {
public:
    ExpressionWriter(JavaSpelling& spelling, Style style) : spelling_(spelling), style_(style) {}

    /// What a reference to a step is written as: its variable, or its own expression.
    std::map<QString, QString> steps;
    /// Writes a fake, which needs statements of its own, and gives its variable.
    std::function<QString(const PlanValue&)> declareFake;
    /// The same for a map. It is set only for a test in Java 8, which has no `Map.of`, `List.of` or `Set.of`.
    std::function<QString(const PlanValue&)> declareMap;

    QString write(const PlanValue& value);
    /// For the value of a variable, which the test may go on to change.
    QString writeChangeable(const PlanValue& value);
    QString list(std::span<const PlanValue> values);

private:
    QString call(const PlanValue& value);
    QString argument(const PlanValue& value, const QString& parameter, bool overloaded);
    QString array(const PlanValue& value);
    QString elements(const PlanValue& value);
    QString entries(const PlanValue& value);

    JavaSpelling& spelling_;
    Style style_;
};

} // namespace duel
