#include "engine/rules/constructs.h"

namespace duel {

bool isBitwise(const Node& node) {
    static const QStringList operators{"&", "|", "^", "<<", ">>", ">>>", "~x", "&=", "|=", "^=", "<<=", ">>=", ">>>="};
    return (node.kind == Kind::Binary || node.kind == Kind::Unary || node.kind == Kind::CompoundAssignment) &&
           operators.contains(node.label);
}

bool isComparison(const Node& node) {
    static const QStringList operators{"==", "!=", "<", "<=", ">", ">="};
    static const QStringList anyTypes{"equals", "compareTo", "compare"};
    static const QStringList jdkOnly{"equalsIgnoreCase", "contentEquals", "deepEquals", "compareToIgnoreCase",
                                     "compareUnsigned",  "mismatch",      "matches",    "regionMatches",
                                     "startsWith",       "endsWith",      "contains",   "containsKey",
                                     "containsValue",    "containsAll",   "isEqual",    "isBefore",
                                     "isAfter",          "isInstance",    "isNull",     "nonNull"};
    if (node.kind == Kind::InstanceOf || (node.role == Role::Operand && node.parent && node.parent->kind == Kind::Case))
        return true;
    if (node.kind == Kind::Binary)
        return operators.contains(node.label);
    if ((node.kind != Kind::MethodInvocation && node.kind != Kind::MemberReference) || !node.symbol)
        return false;
    return anyTypes.contains(node.symbol->name) ||
           (node.symbol->owner.startsWith("java.") && jdkOnly.contains(node.symbol->name));
}

} // namespace duel
