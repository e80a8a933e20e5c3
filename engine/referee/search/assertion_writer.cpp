#include "engine/referee/search/assertion_writer.h"

#include "engine/base/tr.h"
#include "engine/mutation/shapes.h"
#include "engine/referee/search/test_words.h"

#include <algorithm>
#include <cmath>

namespace duel {
namespace {

/// An argument that no expression equals.
bool isUnwritable(const PlanValue& value) {
    return value.kind == ValueKind::Size || value.text == "Iterable" ||
           (value.kind == ValueKind::Object && value.text.isEmpty());
}

QString sizeOf(const QString& subject, const QString& type) {
    return subject + (type.endsWith("[]") ? ".length" : type == "java.lang.String" ? ".length()" : ".size()");
}

QString partOf(const QString& subject, const QString& type, const PlanValue& string) {
    if (string.parts.empty())
        return subject;
    return subject + QString(type.endsWith("[]") ? "[%1]" : ".get(%1)").arg(string.parts.front().text);
}

/// How many decimals of a long fraction tell the class's result from the mutant's, with room to spare.
std::optional<int> decimalsToCompare(const Plan& plan) {
    constexpr int mostDecimals = 9;
    const auto isDouble = [](const PlanValue& value) {
        return value.kind == ValueKind::Scalar && value.textClass == "java.lang.Double";
    };
    const double expected = plan.expected.text.toDouble();
    if (!isDouble(plan.expected) || plan.expected.text.size() <= mostDecimals || !(std::abs(expected) < 1e9))
        return std::nullopt;
    const bool bothReturn = plan.actual && isDouble(*plan.actual) && plan.actual != plan.expected;
    for (int decimals = 3; decimals <= mostDecimals; ++decimals)
        if (const double unit = std::pow(10, -decimals);
            std::abs(expected) > 10 * unit &&
            !(bothReturn && std::abs(expected - plan.actual->text.toDouble()) < 3 * unit))
            return decimals;
    return std::nullopt;
}

} // namespace

QString AssertionWriter::junit(const char* method, const QString& arguments) {
    static const std::map<TestFramework, QString> classes{{TestFramework::Jupiter, "org.junit.jupiter.api.Assertions"},
                                                          {TestFramework::JUnit4, "org.junit.Assert"},
                                                          {TestFramework::TestNG, "org.testng.Assert"}};
    // A test of JUnit 3 inherits its assertions.
    return (classes.contains(framework_) ? spelling_.imported(classes.at(framework_), method) : method) + '(' +
           arguments + ");";
}

QString AssertionWriter::compare(const char* method, const QString& expected, const QString& actual) {
    return junit(method, framework_ == TestFramework::TestNG ? actual + ", " + expected : expected + ", " + actual);
}

QString AssertionWriter::mockito(const QString& method) {
    return spelling_.imported("org.mockito.Mockito", method);
}

QString AssertionWriter::assertThrows(const PlanValue& thrown, const QString& call, const char* method) {
    return junit(method, spelling_.name(thrown.text) + ".class, () -> " + call);
}

QStringList AssertionWriter::write(const Plan& plan, const QString& subject, const QString& type, int mostAssertions) {
    const bool jupiter = framework_ == TestFramework::Jupiter;
    if (plan.expected.kind == ValueKind::Thrown)
        return jupiter ? onThrow(plan, subject, mostAssertions) : onThrowWithoutJupiter(plan, subject);
    if (plan.expected.kind == ValueKind::Log)
        return onCalls(plan, subject);
    if (type == "void")
        return {forProject_ ? subject + "; // " + Tr::tr("This must not throw.")
                            : junit("assertDoesNotThrow", "() -> " + subject)};
    if (!jupiter && plan.expected.kind == ValueKind::Collection && plan.expected.text == "Iterable")
        return {spelling_.name("java.util.List") + "<Object> items = new " + spelling_.name("java.util.ArrayList") +
                    "<>();",
                subject + ".forEach(items::add);", onEqual(plan.expected, "items", {})};
    return {onValue(plan, subject, type)};
}

QStringList AssertionWriter::onThrow(const Plan& plan, const QString& call, int mostAssertions) {
    const PlanValue& thrown = plan.expected;
    const bool bothThrow = plan.actual && plan.actual->kind == ValueKind::Thrown && plan.actual != thrown;
    if (bothThrow && plan.actual->text != thrown.text && forProject_)
        return {"Throwable thrown = " + assertThrows(thrown, call),
                compare("assertEquals", spelling_.name(thrown.text) + ".class", "thrown.getClass()")};
    if (!bothThrow || plan.actual->text != thrown.text)
        return {assertThrows(thrown, call, bothThrow ? "assertThrowsExactly" : "assertThrows")};
    const QString check = onMessage(thrown);
    if (mostAssertions < 2)
        return {"try {", "    " + call + ';', "} catch (" + spelling_.name(thrown.text) + " thrown) {", "    " + check,
                "}"};
    return {"Throwable thrown = " + assertThrows(thrown, call), check};
}

/// Older releases of these frameworks have no `assertThrows`.
QStringList AssertionWriter::onThrowWithoutJupiter(const Plan& plan, const QString& call) {
    const PlanValue& thrown = plan.expected;
    const QString type = spelling_.name(thrown.text);
    QStringList lines{"Throwable thrown = null;",
                      "try {",
                      "    " + call + ';',
                      "} catch (Throwable caught) {",
                      "    thrown = caught;",
                      "}",
                      junit("assertTrue", "thrown instanceof " + type)};
    if (plan.actual && plan.actual->kind == ValueKind::Thrown && plan.actual != thrown)
        lines << (plan.actual->text == thrown.text ? onMessage(thrown)
                                                   : compare("assertEquals", type + ".class", "thrown.getClass()"));
    return lines;
}

QString AssertionWriter::onMessage(const PlanValue& thrown) {
    const PlanValue& message = thrown.parts.front();
    return message.kind == ValueKind::Null
               ? junit("assertNull", "thrown.getMessage()")
               : compare("assertEquals", expressions_.write(message), "thrown.getMessage()");
}

QString AssertionWriter::onEqual(const PlanValue& expected, const QString& subject, const QString& type) {
    const QString value = expressions_.write(expected);
    if (framework_ == TestFramework::Jupiter)
        return compare(expected.kind == ValueKind::Collection && expected.text == "Iterable" ? "assertIterableEquals"
                                                                                             : "assertEquals",
                       value, subject);
    // The cast chooses the overload that calls `equals`. Without it, a number and a box are ambiguous, JUnit 4 fails on
    // any two doubles, and TestNG compares collections in the order of their iterators.
    const bool isNumber = expected.kind == ValueKind::Scalar && isPrimitive(unboxed(expected.textClass));
    const bool needsCast = isNumber ? !isPrimitive(type) || isAmong(type, {"float", "double"})
                                    : framework_ == TestFramework::TestNG && expected.text == "Set";
    return compare("assertEquals",
                   !needsCast              ? value
                   : value.startsWith('-') ? "(Object) (" + value + ')'
                                           : "(Object) " + value,
                   subject);
}

QString AssertionWriter::onValue(const Plan& plan, const QString& subject, const QString& type) {
    const PlanValue& expected = plan.expected;
    const auto compared = [&](const char* method, const PlanValue& value) {
        return compare(method, expressions_.write(value), subject);
    };
    if (type == "boolean")
        return junit(expected.text == "true" ? "assertTrue" : "assertFalse", subject);
    if (const std::optional<int> decimals = unboxed(type) == "double" ? decimalsToCompare(plan) : std::nullopt) {
        const QString rounded = QString::number(expected.text.toDouble(), 'f', *decimals);
        return compare("assertEquals", rounded, subject).chopped(2) + ", " +
               QString::number(std::pow(10, -*decimals), 'f', *decimals) + ");";
    }
    switch (expected.kind) {
    case ValueKind::Null:
        return junit("assertNull", subject);
    case ValueKind::Array:
        if (framework_ != TestFramework::Jupiter)
            return junit("assertTrue", spelling_.name("java.util.Objects") + ".deepEquals(" +
                                           expressions_.write(expected) + ", " + subject + ')');
        return junit("assertArrayEquals",
                     expressions_.write(expected) + ", " +
                         (type.endsWith("[]") ? subject : '(' + spelling_.name(expected.text) + ") " + subject));
    case ValueKind::Size:
        if (type.startsWith("java.util.Optional"))
            return junit("assertTrue", subject + ".isPresent()");
        return compare("assertEquals", expected.text, sizeOf(subject, type));
    case ValueKind::Text:
        return compare("assertEquals", spelling_.literal("java.lang.String", expected.text), subject + ".toString()");
    case ValueKind::SameString:
    case ValueKind::EqualString:
        return compare(expected.kind == ValueKind::SameString ? "assertSame" : "assertNotSame",
                       spelling_.literal("java.lang.String", expected.text), partOf(subject, type, expected));
    case ValueKind::Object:
        if (!expected.text.isEmpty())
            return compared("assertSame", expected);
        if (plan.actual && plan.actual->kind == ValueKind::Object && !plan.actual->text.isEmpty())
            return compared("assertNotSame", *plan.actual);
        return junit("assertNotNull", subject);
    default:
        return onEqual(expected, subject, type);
    }
}

QStringList AssertionWriter::onCalls(const Plan& plan, const QString& mock) {
    const std::vector<PlanValue>& expected = plan.expected.parts;
    const std::vector<PlanValue>& actual = plan.actual.value().parts;
    for (const std::vector<PlanValue>* calls : {&expected, &actual}) {
        for (const PlanValue& call : *calls) {
            const auto count = std::ranges::count(expected, call);
            if (count == std::ranges::count(actual, call))
                continue;
            const QString times = count == 1 ? QString()
                                             : ", " + (count == 0 ? mockito("never") + "()"
                                                                  : mockito("times") + QString("(%1)").arg(count));
            return {mockito("verify") + '(' + mock + times + ")." + verifiedCall(call)};
        }
    }
    // The same calls in another order.
    const auto [first, second] = std::ranges::mismatch(expected, actual);
    return {spelling_.name("org.mockito.InOrder") + " order = " + mockito("inOrder") + '(' + mock + ");",
            "order.verify(" + mock + ")." + verifiedCall(*first),
            "order.verify(" + mock + ")." + verifiedCall(*second)};
}

QString AssertionWriter::verifiedCall(const PlanValue& call) {
    const bool needsMatchers = std::ranges::any_of(call.parts, isUnwritable);
    QStringList arguments;
    for (const PlanValue& part : call.parts) {
        if (isUnwritable(part))
            arguments << anyOf(call.member->inputs.at(arguments.size() + 1), call.member->overloaded);
        else
            arguments << (needsMatchers ? mockito("eq") + '(' + expressions_.write(part) + ')'
                                        : expressions_.write(part));
    }
    return call.member->name + '(' + arguments.join(", ") + ");";
}

QString AssertionWriter::anyArguments(const PlanMember& method) {
    QStringList matchers;
    for (const QString& type : method.inputs.mid(1))
        matchers << anyOf(type, method.overloaded);
    return matchers.join(", ");
}

QString AssertionWriter::anyOf(const QString& type, bool overloaded) {
    if (isPrimitive(type))
        return mockito("any" + capitalised(type)) + "()";
    return (overloaded ? '(' + spelling_.name(type) + ") " : QString()) + mockito("any") + "()";
}

} // namespace duel
