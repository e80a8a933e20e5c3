#include "engine/referee/prover/execution/values.h"

#include "engine/base/tr.h"
#include "engine/referee/prover/execution/heap.h"
#include "engine/referee/prover/execution/outside_code.h"

namespace duel::proof {

Term convert(Execution& run, const Value& value, const QString& type) {
    const Sort sort = sortOf(type);
    if (sort != Sort::Reference) {
        const Value plain = unbox(run, value);
        return run.arithmetic.cast(plain.term, plain.sort(), sort);
    }
    if (value.sort() == Sort::Reference)
        return value.term;
    const Sort inside = boxedIn(type).value_or(value.sort());
    const Term plain = run.arithmetic.cast(value.term, value.sort(), inside);
    const Term box = allocate(run, boxOf(inside), {plain});
    run.know(identical(run.terms.apply("in " + boxOf(inside), {box}, inside), plain));
    return box;
}

Value unbox(Execution& run, const Value& value) {
    if (value.sort() != Sort::Reference)
        return value;
    const std::optional<Sort> inside = boxedIn(value.type);
    if (!inside)
        throw Unsupported{Tr::tr("a number taken from a value of type %1").arg(value.type)};
    requireObject(run, value.term);
    return {run.terms.apply("in " + value.type, {value.term}, *inside), nameOf(*inside)};
}

Term constant(Execution& run, const QString& text, const QString& type) {
    if (sortOf(type) != Sort::Reference)
        return run.terms.parsed(text, sortOf(type));
    if (type != stringType)
        return run.terms.null();
    const Term string = run.terms.apply("string", {run.terms.code(text)}, Sort::Reference);
    run.know(!identical(string, run.terms.null()) && identical(run.terms.textOf(string), run.terms.code(text)) &&
             identical(run.terms.stringLength(string), run.terms.number(text.size())));
    return string;
}

Term enumConstant(Execution& run, const Symbol& symbol) {
    const Term code = run.terms.code(symbol.owner + '#' + symbol.name);
    const Term constant = run.terms.apply("enum", {code}, Sort::Reference);
    run.know(!identical(constant, run.terms.null()) &&
             identical(run.terms.apply("which", {constant}, Sort::Int), code));
    return constant;
}

Value operate(Execution& run, const QString& op, const Value& left, const Value& right) {
    const bool shifts = op.startsWith("<<") || op.startsWith(">>");
    const Sort sort =
        left.sort() == Sort::Boolean ? Sort::Boolean : promoted(left.sort(), shifts ? Sort::Int : right.sort());
    const Term first = run.arithmetic.cast(left.term, left.sort(), sort);
    const Term second = run.arithmetic.cast(right.term, right.sort(), sort);
    if (isAmong(op, {"==", "!=", "<", "<=", ">", ">="}))
        return {run.arithmetic.compare(op, first, second, sort), "boolean"};
    if (isWhole(sort) && (op == "/" || op == "%"))
        raiseIf(run, identical(second, run.terms.zero(sort)), "ArithmeticException",
                {constant(run, "/ by zero", stringType)});
    return {run.arithmetic.calculate(op, first, second, sort), nameOf(sort)};
}

Value printable(Execution& run, const Value& value) {
    if (isInert(value.type))
        return value;
    return {callOut(run, "String.valueOf", {value.term}, Sort::Reference, SideEffect::Anything), stringType};
}

Term sameText(Execution& run, const Term& left, const Term& right) {
    for (const Term& string : {left, right})
        run.know(identical(identical(run.terms.textOf(string), run.terms.code("")),
                           identical(run.terms.stringLength(string), run.terms.number(0))));
    return identical(run.terms.textOf(left), run.terms.textOf(right));
}

} // namespace duel::proof
