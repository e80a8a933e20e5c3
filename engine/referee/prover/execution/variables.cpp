#include "engine/referee/prover/execution/variables.h"

#include "engine/base/tr.h"
#include "engine/referee/prover/execution/expressions.h"
#include "engine/referee/prover/execution/heap.h"
#include "engine/referee/prover/execution/outside_code.h"
#include "engine/referee/prover/execution/values.h"

namespace duel::proof {
namespace {

bool namesAValue(const Node& qualifier) {
    const Symbol* symbol = qualifier.symbol;
    return !symbol || !(symbol->isType() || symbol->kind == SymbolKind::Package) || qualifier.kind == Kind::NewClass;
}

Variable staticField(Execution& run, const Node& use) {
    objectOf(run, use);
    const Place place = Place::of(*use.symbol, Place::Shape::Static);
    const auto read = [&run, &use, place] {
        initialiseClass(run, use.symbol->owner);
        return run.state.at(place, run.terms);
    };
    return {use.symbol->type, read, [&run, read, place](const Term& value) {
                read();
                store(run, place, value);
            }};
}

} // namespace

void setLocal(Execution& run, const QString& name, const Value& value) {
    run.effects.locals.insert(name);
    run.state.locals.insert_or_assign(name, value);
}

Variable variableOf(Execution& run, const Node& expression) {
    const Node& use = expression.unbracketed();
    if (use.kind == Kind::ArrayAccess) {
        const Value array = evaluate(run, *use.children.front());
        return elementOf(run, array, evaluateAs(run, *use.children.back(), "int"));
    }
    if (!isLocal(use))
        return use.symbol->is("static") ? staticField(run, use) : fieldOf(run, objectOf(run, use), *use.symbol);
    const auto read = [&run, &use] {
        const auto local = run.state.locals.find(use.label);
        if (local != run.state.locals.end() && local->second.sort() == sortOf(use.symbol->type))
            return local->second.term;
        if (!run.state.isDead())
            throw Unsupported{Tr::tr("the variable %1").arg(use.label)};
        return run.terms.zero(sortOf(use.symbol->type));
    };
    return {use.symbol->type, read, [&run, &use](const Term& value) {
                setLocal(run, use.label, {value, use.symbol->type});
            }};
}

Term assign(Execution& run, const Node& assignment) {
    const Node& target = *targetOf(assignment);
    if (assignment.kind != Kind::Assignment && !hiddenCastOf(target.unbracketed()).isEmpty())
        throw Unsupported{Tr::tr("the expression %1").arg(run.file().tree().text(assignment))};
    const Variable variable = variableOf(run, target);
    const Node& operand = *assignment.children.back();
    Term before = run.terms.null();
    Term after = before;
    if (assignment.kind == Kind::Assignment) {
        after = evaluateAs(run, operand, target.type);
    } else if (before = variable.read(); target.type == stringType) {
        after = concatenate(run, {before, stringType}, operand, false);
    } else {
        const Value left = unbox(run, {before, target.type});
        const bool counts = assignment.kind == Kind::Unary;
        const Value right = counts ? Value{run.terms.number(1), "int"} : unbox(run, evaluate(run, operand));
        const Value result =
            operate(run, counts ? assignment.label.mid(1, 1) : assignment.label.chopped(1), left, right);
        after = convert(run, {convert(run, result, left.type), left.type}, target.type);
    }
    variable.write(after);
    return assignment.label.startsWith('x') ? before : after;
}

Term readName(Execution& run, const Node& use) {
    const Node* qualifier = use.kind == Kind::MemberSelect ? use.children.front() : nullptr;
    if (use.label == "class")
        return run.terms.apply("class " + qualifier->type, {}, Sort::Reference);
    if (use.label == "this" || use.label == "super") {
        const Term object = publishThis(run);
        return qualifier ? run.terms.apply("outer " + qualifier->type, {object}, Sort::Reference) : object;
    }
    if (use.label == "length" && qualifier && (qualifier->type.endsWith("[]") || qualifier->type.endsWith("..."))) {
        const Term array = evaluate(run, *qualifier).term;
        requireObject(run, array);
        return run.terms.arrayLength(array);
    }
    const Symbol& symbol = *use.symbol;
    if (symbol.constant) {
        const Term object = isLocal(use) || !qualifier ? run.self : objectOf(run, use);
        requireObject(run, object);
        return constant(run, *symbol.constant, symbol.type);
    }
    if (symbol.kind == SymbolKind::EnumConstant && !run.file().hasStaticWork(symbol.owner)) {
        objectOf(run, use);
        return enumConstant(run, symbol);
    }
    return variableOf(run, use).read();
}

Term objectOf(Execution& run, const Node& use) {
    const Node* qualifier = use.kind == Kind::MemberSelect ? use.children.front() : nullptr;
    if (use.symbol->is("static")) {
        if (qualifier && namesAValue(*qualifier))
            evaluate(run, *qualifier);
        return run.self;
    }
    if (isOwnMember(use))
        return run.frames.back().receiver;
    if (qualifier)
        return evaluate(run, *qualifier).term;
    // The member is inherited, or belongs to an outer object. Its name and the class decide which.
    const Node& type = *use.enclosing(Kind::Class);
    const QStringList holder{"holder", nameOf(use.symbol->kind), use.label, type.symbol->owner};
    const Term object = run.terms.apply(holder.join(' '), {publishThis(run)}, Sort::Reference);
    // A mock of an inner class has no outer object.
    if (!type.enclosing(Kind::Class) || type.symbol->is("static") || run.file().isAlwaysConstructed(type))
        run.know(!identical(object, run.terms.null()));
    return object;
}

Term createArray(Execution& run, const Node& creation) {
    const QString type = creation.type.chopped(2);
    Exprs sizes;
    for (const Node* size : creation.childrenWith(Role::Operand))
        sizes.push_back(evaluateAs(run, *size, "int"));
    Term row = z3::const_array(run.terms.sort(Sort::Int), run.terms.zero(sortOf(type)));
    int count = 0;
    for (const Node* item : creation.childrenWith(Role::Initializer))
        row = z3::store(row, run.terms.number(count++), evaluateAs(run, *item, type));
    if (sizes.empty())
        sizes.push_back(run.terms.number(count));
    // A size may be negative, or too much for the heap. The arrays within an array of arrays are left unknown.
    const Term array = callOut(run, "new " + creation.type, sizes, Sort::Reference,
                               sizes.size() > 1 ? SideEffect::Anything : SideEffect::Reads);
    run.know(!identical(array, run.terms.null()) && identical(run.terms.arrayLength(array), sizes.front()));
    if (const Place place = Place::elements(sortOf(type)); sizes.size() == 1)
        store(run, place, z3::store(run.state.at(place, run.terms), array, row));
    return array;
}

Exprs localsIn(Execution& run, const Node& code, QString& key, QStringList names) {
    std::set<const Symbol*> declared;
    for (const Node& node : code.subtree()) {
        if (node.kind == Kind::Variable && !(node.parent == &code && node.role == Role::Initializer))
            declared.insert(node.symbol);
        if (!isLocal(node) || declared.contains(node.symbol))
            continue;
        names << node.label;
        // A loop may use a local that it has yet to assign, but a lambda's captured values must be known.
        if (!code.isLoop())
            variableOf(run, node).read();
    }
    names.removeDuplicates();
    Exprs values;
    for (const QString& name : names) {
        if (const auto local = run.state.locals.find(name); local != run.state.locals.end()) {
            key += ' ' + name;
            values.push_back(local->second.term);
        }
    }
    return values;
}

} // namespace duel::proof
