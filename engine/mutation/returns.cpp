#include "engine/mutation/constants.h"
#include "engine/mutation/edits.h"
#include "engine/mutation/reliance.h"
#include "engine/mutation/shapes.h"

namespace duel::edits {
namespace {

/// Whether the lambda's body is an expression whose value is used.
bool yieldsValue(const Node& lambda) {
    const Node& body = *lambda.child(Role::Body);
    const QString type = erased(lambda.type);
    if (type == "java.util.Comparator" || (type.startsWith("java.util.function.") && !type.endsWith("Consumer")))
        return body.kind != Kind::Block;
    return body.kind == Kind::Binary || body.kind == Kind::ConditionalExpression || isName(body);
}

/// The result type of the method or lambda that returns this expression; empty if it is not returned. The tree lacks a
/// lambda's result type, so there the expression's own type is used, for a few simple types only.
QString resultTypeAt(const Node& node) {
    const Node& parent = *node.parent;
    if (parent.kind == Kind::Return && functionAround(parent)->kind == Kind::Method)
        return targetTypeOf(node);
    const bool returned = parent.kind == Kind::Return ||
                          (parent.kind == Kind::LambdaExpression && node.role == Role::Body && yieldsValue(parent));
    const bool simple =
        returned && isAmong(unboxed(node.type), {"boolean", "int", "long", "double", "java.lang.String"});
    return simple ? node.type : QString();
}

/// The type's zero literal; empty if the type is not a number.
QString zeroOf(const QString& type) {
    const QString primitive = unboxed(type);
    if (!isPrimitive(primitive) || primitive == "boolean")
        return {};
    return primitive == "long" ? "0L" : primitive == "float" ? "0f" : primitive == "double" ? "0.0" : "0";
}

/// Code for an empty string, collection, optional or stream; an empty result for any other type.
QString emptyValueOf(const FileIndex& file, const QString& type) {
    const QString raw = erased(type);
    if (raw == "java.lang.String")
        return "\"\"";
    constexpr int levelOfFactories = 9;
    if (const QString made = isAmong(raw, {"java.util.Collection", "java.lang.Iterable"}) ? "java.util.List" : raw;
        isAmong(made, {"java.util.List", "java.util.Set", "java.util.Map"}))
        return file.javaLevel() >= levelOfFactories
                   ? file.spellingOf(made) + ".of()"
                   : file.spellingOf("java.util.Collections") + ".empty" + made.section('.', -1) + "()";
    if (isAmong(raw, {"java.util.Optional", "java.util.OptionalInt", "java.util.OptionalLong",
                      "java.util.OptionalDouble", "java.util.stream.Stream", "java.util.stream.IntStream"}))
        return file.spellingOf(raw) + ".empty()";
    return {};
}

bool isAlreadyEmpty(const Node& value) {
    return valueOf(value) == QString() || (value.kind == Kind::MethodInvocation && !value.child(Role::Argument) &&
                                           (value.symbol->name == "of" || value.symbol->name.startsWith("empty")));
}

Edits returning(const FileIndex& file, const Node& node, const QString& value) {
    return value.isEmpty() || !canDrop(file, node) ? Edits() : Edits{replacement(file, node, {value})};
}

Edits returningTruth(const FileIndex& file, const Node& node, const QString& value) {
    if (unboxed(resultTypeAt(node)) != "boolean" || valueOf(node) == value ||
        (isName(node) && node.label == value.toUpper()))
        return {};
    return returning(file, node, value);
}

} // namespace

Edits returnTrue(const FileIndex& file, const Node& node) {
    return returningTruth(file, node, "true");
}

Edits returnFalse(const FileIndex& file, const Node& node) {
    return returningTruth(file, node, "false");
}

Edits returnZero(const FileIndex& file, const Node& node) {
    const QString zero = zeroOf(resultTypeAt(node));
    if (zero.isEmpty())
        return {};
    const QString value = valueOf(node).value_or(QString());
    const bool already = node.type == "char" ? value == QChar(0) : isAmong(value, {"0", "0.0"});
    return already ? Edits() : returning(file, node, zero);
}

Edits returnEmpty(const FileIndex& file, const Node& node) {
    const QString empty = emptyValueOf(file, resultTypeAt(node));
    return empty.isEmpty() || isAlreadyEmpty(node) ? Edits() : returning(file, node, empty);
}

Edits returnNull(const FileIndex& file, const Node& node) {
    const QString type = resultTypeAt(node);
    if (type.isEmpty() || isPrimitive(unboxed(type)) || !emptyValueOf(file, type).isEmpty())
        return {};
    return returning(file, node, "null");
}

} // namespace duel::edits
