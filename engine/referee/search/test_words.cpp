#include "engine/referee/search/test_words.h"

#include "engine/base/tr.h"
#include "engine/java/code_tokens.h"
#include "engine/mutation/shapes.h"

#include <QRegularExpression>

#include <algorithm>

namespace duel {
namespace {

QString uncapitalised(const QString& word) {
    return word == word.toUpper() ? word.toLower() : word.left(1).toLower() + word.mid(1);
}

/// `Minus3` for -3, and nothing for what is no short whole number.
QString numberWord(QString text) {
    static const QRegularExpression whole(R"(^-?\d{1,6}(\.0)?$)");
    return text.contains(whole) ? text.remove(".0").replace('-', "Minus") : QString();
}

/// `DarkRed` for `Colour.DARK_RED`.
QString constantWord(const QString& name) {
    QString word;
    for (const QString& part : name.section('.', -1).split('_'))
        word += capitalised(part == part.toUpper() ? part.toLower() : part);
    return word;
}

QString valueWords(const PlanValue& value) {
    const std::size_t elements = value.kind == ValueKind::Size
                                     ? value.text.toULong()
                                     : value.parts.size() / (value.kind == ValueKind::Map ? 2 : 1);
    switch (value.kind) {
    case ValueKind::Null:
        return "Null";
    case ValueKind::Enum:
        return constantWord(value.text);
    case ValueKind::Array:
    case ValueKind::Collection:
    case ValueKind::Map:
    case ValueKind::Size:
        return elements == 0 ? "NoElements" : elements == 1 ? "OneElement" : QString("%1Elements").arg(elements);
    case ValueKind::Optional:
        return elements == 0 ? "Nothing" : "AValue";
    case ValueKind::Object:
    case ValueKind::SameString:
        return value.text.isEmpty() ? "AnObject" : "TheSameObject";
    case ValueKind::EqualString:
        return "ACopy";
    default:
        break;
    }
    if (value.textClass == "java.lang.String")
        return value.text.isEmpty() ? "EmptyText" : "TheRightText";
    if (value.textClass == "java.lang.Boolean")
        return capitalised(value.text);
    return value.kind != ValueKind::Scalar || numberWord(value.text).isEmpty() ? "TheRightValue"
                                                                               : numberWord(value.text);
}

QString outcomeWords(const Plan& plan) {
    const PlanValue& expected = plan.expected;
    const PlanStep& step = plan.steps.at(plan.index);
    if (expected.kind == ValueKind::Thrown)
        return "Throws" + expected.text.section('.', -1).remove(QRegularExpression("\\BException$"));
    if (expected.kind == ValueKind::Printed)
        return expected.parts.front().text.isEmpty() ? "PrintsNothing" : "PrintsTheRightText";
    if (expected.kind == ValueKind::Log)
        return (expected.parts.empty() ? "DoesNotCallThe" : "CallsThe") +
               capitalised(variableNamesFor(step.value.type, {}).front());
    if (plan.atEnd)
        return (expected == step.result ? "KeepsThe" : "ChangesThe") +
               capitalised(variableNamesFor(step.value.type, {}).front());
    if (step.value.type == "void")
        return "Completes";
    const MemberKind kind = step.value.member ? step.value.member->kind : MemberKind::Get;
    return kind == MemberKind::Constructor ? "Completes"
                                           : (kind == MemberKind::Method ? "Returns" : "Is") + valueWords(expected);
}

QString rationaleText(RationaleKind kind) {
    switch (kind) {
    case RationaleKind::SeveralCalls:
        return Tr::tr("This case needs each of these calls.");
    case RationaleKind::Boundary:
        return Tr::tr("%1 is on a boundary: %2 would miss this case.");
    case RationaleKind::Null:
        return Tr::tr("This case was only found with null.");
    case RationaleKind::Extreme:
        return Tr::tr("This case was only found with an extreme number.");
    case RationaleKind::Alias:
        return Tr::tr("This case was only found with the same object in two places.");
    case RationaleKind::Simplest:
        break;
    }
    return Tr::tr("This is the simplest input that was found for this case.");
}

} // namespace

QString capitalised(const QString& word) {
    return word.left(1).toUpper() + word.mid(1);
}

QString testNameFor(const Plan& plan, bool assertsResult) {
    const PlanStep& asserted = plan.steps.at(plan.index);
    QString subject =
        asserted.value.member && asserted.value.member->kind == MemberKind::Load ? "element" : "constructor";
    QStringList changes;
    for (const PlanStep& step : plan.steps) {
        const std::optional<PlanMember>& member = step.value.member;
        if (!member || member->name.isEmpty() || step.result.kind == ValueKind::Skipped)
            continue;
        if (&step == (plan.atEnd ? &plan.steps.back() : &asserted))
            subject = member->name;
        else if (member->kind == MemberKind::Set)
            changes << "Setting" + capitalised(member->name);
        else if (member->kind == MemberKind::Method && (!member->isStatic || step.value.type == "void"))
            changes << capitalised(member->name);
    }
    const QString name = (subject == subject.toUpper() ? uncapitalised(constantWord(subject)) : subject) +
                         (assertsResult ? outcomeWords(plan) : "Works");
    if (const qsizetype times = changes.isEmpty() ? 0 : changes.count(changes.back()); times > 0)
        return name + "After" + changes.back() + (times > 1 ? QString("%1Times").arg(times) : QString());
    if (const QString boundary = numberWord(plan.rationale.numbers.value(0)); !boundary.isEmpty())
        return name + "For" + boundary;
    return plan.rationale.kind == RationaleKind::Null ? name + "ForNull" : name;
}

QStringList variableNamesFor(const QString& type, const QString& getter) {
    constexpr qsizetype longest = 12;
    static const QRegularExpression lastWord(R"(\p{Lu}\p{Ll}+(?=\P{Ll}*$))");
    static const QStringList reserved =
        javaKeywords() + QStringList{"const", "goto", "strictfp", "order", "thrown", "caught", "items"};
    const QString simple = erased(type).section('.', -1);
    QString stem = simple.endsWith("[]") ? "Array" : simple;
    if (const QString word = lastWord.match(stem).captured();
        !word.isEmpty() && (stem.size() > longest || !stem.back().isLower() || stem[1].isUpper()))
        stem = word;
    if (getter.size() > 3 && getter.startsWith("get") && getter[3].isUpper())
        stem = getter.mid(3);
    if (!stem.front().isUpper() || reserved.contains(uncapitalised(stem)))
        stem = "Value";
    return {uncapitalised(stem), "other" + stem, "third" + stem, "fourth" + stem, "fifth" + stem};
}

QString commentFor(const Plan& plan) {
    const QStringList& numbers = plan.rationale.numbers;
    const QString text = "// " + rationaleText(plan.rationale.kind);
    return numbers.isEmpty()
               ? text
               : text.arg(numbers[0], numbers.size() > 2 ? Tr::tr("%1 or %2").arg(numbers[1], numbers[2]) : numbers[1]);
}

QString refereesCommentIn(const QString& source) {
    QStringList patterns;
    for (int kind = 0; kind <= static_cast<int>(RationaleKind::Alias); ++kind)
        patterns << QRegularExpression::escape(rationaleText(static_cast<RationaleKind>(kind)));
    return QRegularExpression(patterns.join('|').replace("\\%1", "-?\\d+").replace("\\%2", ".+"))
        .match(source)
        .captured();
}

} // namespace duel
