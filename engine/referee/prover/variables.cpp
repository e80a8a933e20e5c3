#include "engine/base/tr.h"
#include "engine/referee/prover/shadow.h"
#include "engine/referee/prover/symbolic_executor.h"

namespace duel::proof {
namespace {

bool namesAValue(const Node& qualifier) {
    const Symbol* symbol = qualifier.symbol;
    return !symbol || !(symbol->isType() || symbol->kind == SymbolKind::Package) || qualifier.kind == Kind::NewClass;
}

} // namespace

SymbolicExecutor::Variable SymbolicExecutor::variableOf(const Node& expression) {
    const Node& use = expression.unbracketed();
    if (use.kind == Kind::ArrayAccess) {
        const Value array = evaluate(*use.children.front());
        return element(array, evaluateAs(*use.children.back(), "int"));
    }
    if (!isLocal(use))
        return use.symbol->is("static") ? staticField(use) : field(objectOf(use), *use.symbol);
    const auto read = [this, &use] {
        const auto local = state_.locals.find(use.label);
        if (local != state_.locals.end() && local->second.sort() == sortOf(use.symbol->type))
            return local->second.term;
        if (!state_.isDead())
            throw Unsupported{Tr::tr("the variable %1").arg(use.label)};
        return terms_.zero(sortOf(use.symbol->type));
    };
    return {use.symbol->type, read, [this, &use](const Term& value) {
                setLocal(use.label, {value, use.symbol->type});
            }};
}

SymbolicExecutor::Variable SymbolicExecutor::staticField(const Node& use) {
    objectOf(use);
    const Place place = Place::of(*use.symbol, Place::Shape::Static);
    const auto read = [this, &use, place] {
        initialiseClass(use.symbol->owner);
        return state_.at(place, terms_);
    };
    return {use.symbol->type, read, [this, read, place](const Term& value) {
                read();
                store(place, value);
            }};
}

SymbolicExecutor::Variable SymbolicExecutor::field(const Term& object, const Symbol& symbol) {
    const Place own = Place::of(symbol, Place::Shape::Own);
    const Place others = Place::of(symbol, Place::Shape::Others);
    const bool isSelf = z3::eq(object, self_);
    const bool hasShadow = isSelf && isShadowed(&symbol);
    const auto read = [=, this]() -> Term {
        requireObject(object);
        if (hasShadow)
            useShadowed();
        const Term mine = state_.at(own, terms_);
        return isSelf ? mine : either(identical(object, self_), mine, z3::select(state_.at(others, terms_), object));
    };
    const auto write = [=, this](const Term& value) {
        requireObject(object);
        if (!isSelf)
            store(others, z3::store(state_.at(others, terms_), object, value));
        store(own, isSelf ? value : either(identical(object, self_), value, state_.at(own, terms_)));
        if (hasShadow)
            store(shadowOf(*task_.shadowed), value);
    };
    return {symbol.type, read, write};
}

SymbolicExecutor::Variable SymbolicExecutor::element(const Value& array, const Term& index) {
    if (!array.type.endsWith("[]"))
        throw Unsupported{Tr::tr("an expression of type %1").arg(array.type)};
    const QString type = array.type.chopped(2);
    const Place place = Place::elements(sortOf(type));
    const auto row = [=, this] {
        requireObject(array.term);
        const Term length = terms_.arrayLength(array.term);
        raiseIf(z3::uge(index, length), "ArrayIndexOutOfBoundsException", {index, length});
        return z3::select(state_.at(place, terms_), array.term);
    };
    const auto write = [=, this](const Term& value) {
        const Term before = row();
        if (place.sort == Sort::Reference && type != stringType)
            raiseIf(!identical(value, terms_.null()) && !terms_.apply("fits", {array.term, value}, Sort::Boolean),
                    "ArrayStoreException", {array.term, value});
        store(place, z3::store(state_.at(place, terms_), array.term, z3::store(before, index, value)));
    };
    return {type, [=] { return z3::select(row(), index); }, write};
}

Term SymbolicExecutor::assign(const Node& assignment) {
    if (const std::optional<Term> value = assignShadowed(assignment))
        return *value;
    const Node& target = *targetOf(assignment);
    if (assignment.kind != Kind::Assignment && !hiddenCastOf(target.unbracketed()).isEmpty())
        throw Unsupported{Tr::tr("the expression %1").arg(file().tree().text(assignment))};
    const Variable variable = variableOf(target);
    const Node& operand = *assignment.children.back();
    Term before = terms_.null();
    Term after = before;
    if (assignment.kind == Kind::Assignment) {
        after = evaluateAs(operand, target.type);
    } else if (before = variable.read(); target.type == stringType) {
        after = concatenate({before, stringType}, operand, false);
    } else {
        const Value left = unboxed({before, target.type});
        after = convert({updated(assignment, left, rightHandSideOf(assignment)), left.type}, target.type);
    }
    variable.write(after);
    return assignment.label.startsWith('x') ? before : after;
}

Value SymbolicExecutor::rightHandSideOf(const Node& assignment) {
    return assignment.kind == Kind::Unary ? Value{terms_.number(1), "int"}
                                          : unboxed(evaluate(*assignment.children.back()));
}

Term SymbolicExecutor::updated(const Node& assignment, const Value& left, const Value& right) {
    const QString op = assignment.kind == Kind::Unary ? assignment.label.mid(1, 1) : assignment.label.chopped(1);
    return convert(operate(op, left, right), left.type);
}

Term SymbolicExecutor::readName(const Node& use) {
    const Node* qualifier = use.kind == Kind::MemberSelect ? use.children.front() : nullptr;
    if (use.label == "class")
        return terms_.apply("class " + qualifier->type, {}, Sort::Reference);
    if (use.label == "this" || use.label == "super") {
        const Term object = publishThis();
        return qualifier ? terms_.apply("outer " + qualifier->type, {object}, Sort::Reference) : object;
    }
    if (use.label == "length" && qualifier && (qualifier->type.endsWith("[]") || qualifier->type.endsWith("..."))) {
        const Term array = evaluate(*qualifier).term;
        requireObject(array);
        return terms_.arrayLength(array);
    }
    const Symbol& symbol = *use.symbol;
    if (symbol.constant) {
        const Term object = isLocal(use) || !qualifier ? self_ : objectOf(use);
        requireObject(object);
        return constant(*symbol.constant, symbol.type);
    }
    if (symbol.kind == SymbolKind::EnumConstant && !file().hasStaticWork(symbol.owner)) {
        objectOf(use);
        return enumConstant(symbol);
    }
    return variableOf(use).read();
}

Term SymbolicExecutor::enumConstant(const Symbol& symbol) {
    const Term code = terms_.code(symbol.owner + '#' + symbol.name);
    const Term constant = terms_.apply("enum", {code}, Sort::Reference);
    know(!identical(constant, terms_.null()) && identical(terms_.apply("which", {constant}, Sort::Int), code));
    return constant;
}

Term SymbolicExecutor::objectOf(const Node& use) {
    const Node* qualifier = use.kind == Kind::MemberSelect ? use.children.front() : nullptr;
    if (use.symbol->is("static")) {
        if (qualifier && namesAValue(*qualifier))
            evaluate(*qualifier);
        return self_;
    }
    if (isOwnMember(use))
        return frames_.back().receiver;
    if (qualifier)
        return evaluate(*qualifier).term;
    // The member is inherited, or belongs to an outer object. Its name and the class decide which.
    const Node& type = *use.enclosing(Kind::Class);
    const QStringList holder{"holder", nameOf(use.symbol->kind), use.label, type.symbol->owner};
    const Term object = terms_.apply(holder.join(' '), {publishThis()}, Sort::Reference);
    // A mock of an inner class has no outer object.
    if (!type.enclosing(Kind::Class) || type.symbol->is("static") || file().isAlwaysConstructed(type))
        know(!identical(object, terms_.null()));
    return object;
}

Term SymbolicExecutor::publishThis() {
    effects_.publishes = true;
    if (hidden_ && !inDryRun_)
        throw Unsupported{Tr::tr("a constructor that hands out its object")};
    return frames_.back().receiver;
}

void SymbolicExecutor::store(const Place& place, const Term& value) {
    if (!task_.footprint.written.contains(place) && !task_.footprint.unread.contains(place))
        throw Unsupported{Tr::tr("the variable %1").arg(place.name)};
    effects_.places.insert(place);
    state_.heap.insert_or_assign(place, value);
}

Term SymbolicExecutor::createArray(const Node& creation) {
    const QString type = creation.type.chopped(2);
    Exprs sizes;
    for (const Node* size : creation.childrenWith(Role::Operand))
        sizes.push_back(evaluateAs(*size, "int"));
    Term row = z3::const_array(terms_.sort(Sort::Int), terms_.zero(sortOf(type)));
    int count = 0;
    for (const Node* item : creation.childrenWith(Role::Initializer))
        row = z3::store(row, terms_.number(count++), evaluateAs(*item, type));
    if (sizes.empty())
        sizes.push_back(terms_.number(count));
    // A size may be negative, or too much for the heap. The arrays within an array of arrays are left unknown.
    const Term array = callOut("new " + creation.type, sizes, Sort::Reference,
                               sizes.size() > 1 ? SideEffect::Anything : SideEffect::Reads);
    know(!identical(array, terms_.null()) && identical(terms_.arrayLength(array), sizes.front()));
    if (const Place place = Place::elements(sortOf(type)); sizes.size() == 1)
        store(place, z3::store(state_.at(place, terms_), array, row));
    return array;
}

Exprs SymbolicExecutor::localsIn(const Node& code, QString& key, QStringList names) {
    std::set<const Symbol*> declared;
    for (const Node& node : code.subtree()) {
        if (node.kind == Kind::Variable && !(node.parent == &code && node.role == Role::Initializer))
            declared.insert(node.symbol);
        if (!isLocal(node) || declared.contains(node.symbol))
            continue;
        names << node.label;
        // A loop may use a local that it has yet to assign, but a lambda's captured values must be known.
        if (!code.isLoop())
            variableOf(node).read();
    }
    names.removeDuplicates();
    Exprs values;
    for (const QString& name : names) {
        if (const auto local = state_.locals.find(name); local != state_.locals.end()) {
            key += ' ' + name;
            values.push_back(local->second.term);
        }
    }
    return values;
}

} // namespace duel::proof
