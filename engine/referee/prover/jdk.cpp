#include "engine/referee/prover/jdk.h"

#include "engine/referee/prover/terms.h"

#include <QRegularExpression>

#include <algorithm>

namespace duel::proof {
namespace {

const QString builderType = QStringLiteral("java.lang.StringBuilder");

bool isPlainCollection(const QString& name) {
    static const QRegularExpression plain(
        R"(^java\.util\.(ArrayList|LinkedList|ArrayDeque|HashSet|LinkedHashSet|HashMap|LinkedHashMap)$)");
    return name.contains(plain);
}

bool hasInertArguments(const Node& call) {
    return std::ranges::all_of(call.childrenWith(Role::Argument), [](const Node* each) { return isInert(each->type); });
}

} // namespace

bool isInert(const QString& type) {
    static const QRegularExpression values(
        R"(^(<nulltype>|java\.lang\.(String|Math|StrictMath)|)"
        R"(java\.time\.(LocalDate|LocalTime|LocalDateTime|Duration|DayOfWeek|Month|temporal\.ChronoUnit))$)");
    return sortOf(type) != Sort::Reference || boxedIn(type) || type.contains(values);
}

bool isPlainContainer(const Node& expression, const Outline& file) {
    const Node* field = file.declarationOf(expression.unbracketed().symbol);
    const Node* first = field && field->symbol->is("final") ? field->child(Role::Initializer) : nullptr;
    return expression.type == builderType ||
           (first && first->kind == Kind::NewClass && isPlainCollection(first->symbol->owner));
}

bool isObjectStream(const QString& type) {
    return type.startsWith("java.io.Object");
}

SideEffect sideEffectOf(const Node& call, const Outline& file) {
    // A collection calls `equals` and `hashCode` only on the argument, not on its elements.
    static const QRegularExpression reader("^(get|contains(Key)?|(lastI|i)ndexOf|peek|charAt|substring)$");
    static const QRegularExpression changer("^(add|remove|put|set|clear|push|pop|poll|append|insert|reverse)$");
    const Symbol& callee = *call.symbol;
    if (!hasInertArguments(call))
        return SideEffect::Anything;
    if (call.kind == Kind::NewClass)
        return isInert(callee.owner) || callee.owner == builderType || isPlainCollection(callee.owner)
                   ? SideEffect::Changes
                   : SideEffect::Anything;
    const Node& select = *call.child(Role::Callee);
    const Node* receiver =
        select.kind == Kind::MemberSelect && !callee.is("static") ? select.children.front() : nullptr;
    if (isInert(receiver ? receiver->type : callee.owner))
        return SideEffect::Reads;
    if (!receiver || !isPlainContainer(*receiver, file))
        return SideEffect::Anything;
    if (callee.name.contains(reader))
        return SideEffect::Reads;
    return callee.name.contains(changer) || receiver->type == builderType ? SideEffect::Changes : SideEffect::Anything;
}

bool makesPlainException(const Node& creation) {
    static const QRegularExpression exception(R"(^java\.(lang|util)\.\w*(Exception|Error)$)");
    // Constructors with other arguments may validate them, and throw.
    const auto isMessage = [](const Node* argument) { return argument->type == stringType; };
    const NodeList arguments = creation.childrenWith(Role::Argument);
    return creation.symbol->owner.contains(exception) && !creation.symbol->owner.contains("Format") &&
           arguments.size() <= 1 && std::ranges::all_of(arguments, isMessage);
}

QStringList parameterTypes(const Symbol& method) {
    QStringList types;
    int depth = 0;
    for (const QChar c : method.type.section('(', 1).section(')', 0, 0)) {
        depth += c == '<' ? 1 : c == '>' ? -1 : 0;
        if (types.isEmpty() || (c == ',' && depth == 0))
            types << QString();
        if (c != ',' || depth > 0)
            types.back() += c;
    }
    return types.replaceInStrings("...", "[]");
}

QString resultType(const Symbol& method) {
    return method.type.section(')', -1);
}

} // namespace duel::proof
