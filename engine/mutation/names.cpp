#include "engine/mutation/edits.h"
#include "engine/mutation/reliance.h"
#include "engine/mutation/shapes.h"

#include <QRegularExpression>

namespace duel::edits {
namespace {

constexpr std::size_t mostWrongVariables = 2;

/// The few declarations around an offset, nearest first and those above it before those below.
std::vector<const Node*> nearestTo(int offset, std::span<const Node* const> declarations) {
    constexpr std::ptrdiff_t reach = 8;
    const auto middle =
        std::ranges::lower_bound(declarations, offset, {}, [](const Node* each) { return each->range.end; });
    std::vector<const Node*> found;
    for (std::ptrdiff_t i = 0; i < reach; ++i) {
        if (i < middle - declarations.begin())
            found.push_back(middle[-i - 1]);
        if (i < declarations.end() - middle)
            found.push_back(middle[i]);
    }
    return found;
}

/// Whether there is no `this` at the node: in static code, or in the arguments of `this(...)` or `super(...)`.
bool lacksInstance(const Node& node, const Node& member) {
    for (const Node* above = node.parent; above != &member; above = above->parent)
        if (above->kind == Kind::MethodInvocation && above->symbol && above->symbol->kind == SymbolKind::Constructor)
            return true;
    return member.symbol ? member.symbol->is("static") : member.label == "static";
}

bool canReadLocal(const FileIndex& file, const Node& local, const Node& use) {
    const SymbolKind kind = local.symbol->kind;
    if ((kind != SymbolKind::Parameter && kind != SymbolKind::LocalVariable) || local.label.isEmpty())
        return false;
    const Node* scope = local.role == Role::Parameter ? local.parent->child(Role::Body) : local.parent;
    if (!scope || !scope->range.contains(use.range) || local.range.end > use.range.start)
        return false;
    bool captured = functionAround(use) != functionAround(local);
    for (const Node* above = &use; above; above = above->parent)
        captured |= above->isGuard();
    return !(captured && file.isWrittenLater(local.symbol)) && (!isBlank(local) || isAssignedAt(file, local, use));
}

bool canUseField(const FileIndex& file, const Node& field, const Node& use, const Node& member) {
    if (isWritten(use))
        return !field.symbol->is("final");
    if (member.kind == Kind::Method && member.label != "<init>")
        return true;
    // While an object or a class is being built, not all of its fields can be read yet.
    if (member.kind != Kind::Method && field.range.end > member.range.start)
        return false;
    return !isBlank(field) || isAssignedAt(file, field, use);
}

/// A method's own `<T>` is spelled like its class's, but is another type.
bool usesOwnTypeParameter(const Node& member, const QString& type) {
    static const QRegularExpression punctuation("[<>,\\[\\] ]");
    return std::ranges::any_of(member.childrenWith(Role::TypeParameter),
                               [&](const Node* each) { return type.split(punctuation).contains(each->label); });
}

QStringList otherLocals(const FileIndex& file, const Node& use, const Node& member) {
    QStringList names;
    if (use.kind == Kind::Identifier && !isWritten(use))
        for (const Node* local : nearestTo(use.range.start, file.declaredIn(member, use.symbol->type)))
            if (local->symbol != use.symbol && canReadLocal(file, *local, use))
                names << local->label;
    return names;
}

QStringList otherFields(const FileIndex& file, const Node& use, const Node& declaration, const Node& member) {
    const bool qualified = use.kind == Kind::MemberSelect;
    const Node& type = qualified ? *declaration.parent : *member.parent;
    QStringList names;
    for (const Node* field : nearestTo(declaration.range.end, file.declaredIn(type, use.symbol->type))) {
        const Symbol& symbol = *field->symbol;
        const bool isStatic = symbol.is("static");
        if (&symbol == use.symbol || symbol.name == "serialVersionUID" || !canUseField(file, *field, use, member) ||
            symbol.constant.has_value() != use.symbol->constant.has_value() ||
            (symbol.constant && symbol.constant == use.symbol->constant) ||
            (qualified ? isStatic != use.symbol->is("static") : !isStatic && lacksInstance(use, member)))
            continue;
        if (qualified || !file.hasLocalNamed(member, symbol.name))
            names << symbol.name;
        else if (!isStatic)
            names << "this." + symbol.name;
    }
    return names;
}

/// Two methods of the JDK that take the same arguments and are easily confused.
struct Siblings {
    const char* owner; ///< The end of the declaring type's name; empty for any type with the method `one`.
    const char* one;
    const char* other;
    bool mutual = true;
};

QString jdkSiblingOf(const Node& call) {
    static constexpr Siblings table[]{{"", "min", "max"},
                                      {"", "indexOf", "lastIndexOf"},
                                      {"", "startsWith", "endsWith"},
                                      {"", "toUpperCase", "toLowerCase"},
                                      {"", "isUpperCase", "isLowerCase"},
                                      {"", "isLetter", "isLetterOrDigit"},
                                      {"", "isDigit", "isLetterOrDigit", false},
                                      {"", "stripLeading", "stripTrailing"},
                                      {"", "rotateLeft", "rotateRight"},
                                      {"", "floorDiv", "floorMod"},
                                      {"", "addExact", "subtractExact"},
                                      {"", "addFirst", "addLast"},
                                      {"", "getFirst", "getLast"},
                                      {"", "peekFirst", "peekLast"},
                                      {"", "pollFirst", "pollLast"},
                                      {"", "removeFirst", "removeLast"},
                                      {"", "firstKey", "lastKey"},
                                      {"", "firstEntry", "lastEntry"},
                                      {"", "floorKey", "ceilingKey"},
                                      {"", "floorEntry", "ceilingEntry"},
                                      {"", "removeAll", "retainAll"},
                                      {"", "containsKey", "containsValue"},
                                      {"", "anyMatch", "allMatch"},
                                      {"", "isBefore", "isAfter"},
                                      {"", "plusDays", "minusDays"},
                                      {"", "pop", "peek", false},
                                      {"Queue", "poll", "peek"},
                                      {"Deque", "poll", "peek"},
                                      {"Set", "first", "last"},
                                      {"Set", "floor", "ceiling"},
                                      {"Map", "put", "putIfAbsent"},
                                      {"Math", "floor", "ceil"},
                                      {"BigDecimal", "add", "subtract"},
                                      {"BigInteger", "add", "subtract"},
                                      {"Optional", "isPresent", "isEmpty"},
                                      {"String", "isBlank", "isEmpty"},
                                      {"String", "replaceAll", "replaceFirst"},
                                      {"String", "trim", "stripLeading", false},
                                      {"String", "strip", "stripLeading", false},
                                      {"String", "equalsIgnoreCase", "equals", false}};
    const Symbol& method = *call.symbol;
    if (method.name == "startsWith" && call.childrenWith(Role::Argument).size() > 1)
        return {};
    for (const Siblings& row : table)
        if (method.owner.endsWith(QLatin1String(row.owner))) {
            if (method.name == QLatin1String(row.one))
                return row.other;
            if (row.mutual && method.name == QLatin1String(row.other))
                return row.one;
        }
    return {};
}

/// Whether two names start or end with the same word, as `turnLeft` and `turnRight`.
bool soundAlike(const QString& one, const QString& other) {
    static const QRegularExpression wordStart("(?=\\p{Lu})");
    const QStringList these = one.split(wordStart, Qt::SkipEmptyParts);
    const QStringList those = other.split(wordStart, Qt::SkipEmptyParts);
    return one != other && (these.first() == those.first() || these.last() == those.last());
}

QString ownSiblingOf(const FileIndex& file, const Node& call, const Node& method) {
    for (const Node* other : nearestTo(method.range.end, file.declaredIn(*method.parent, method.symbol->type)))
        if (soundAlike(method.label, other->label) && other->symbol->is("static") == method.symbol->is("static") &&
            !other->range.contains(call.range) && !other->child(Role::Throws) && !method.child(Role::Throws))
            return other->label;
    return {};
}

} // namespace

Edits wrongVariable(const FileIndex& file, const Node& node) {
    if (!namesVariable(node) || node.parent->kind == Kind::Try || node.parent->kind == Kind::Throw)
        return {};
    const Node* declaration = file.declarationOf(node.symbol);
    const Node* member = memberAround(node);
    if (!declaration || !member || (isWritten(node) && (!declaration->isField() || node.symbol->is("final"))))
        return {};
    // Replace a constant only by a constant, since some places require one.
    QStringList locals = node.symbol->constant ? QStringList() : otherLocals(file, node, *member);
    QStringList fields = otherFields(file, node, *declaration, *member);
    if (usesOwnTypeParameter(*member, node.symbol->type))
        (declaration->isField() ? locals : fields).clear();
    Edits found;
    for (const QString& name : declaration->isField() ? fields + locals : locals + fields)
        if (found.size() < mostWrongVariables)
            found.push_back(renaming(file, node, name));
    return found;
}

Edits siblingMethod(const FileIndex& file, const Node& node) {
    if (node.kind != Kind::MethodInvocation || !node.symbol || node.symbol->kind != SymbolKind::Method)
        return {};
    const Node& callee = *node.child(Role::Callee);
    QString name;
    if (const Node* declaration = file.declarationOf(node.symbol))
        name = ownSiblingOf(file, node, *declaration);
    else if (callee.kind == Kind::MemberSelect && node.symbol->owner.startsWith("java."))
        name = jdkSiblingOf(node);
    return name.isEmpty() ? Edits() : Edits{renaming(file, callee, name)};
}

} // namespace duel::edits
