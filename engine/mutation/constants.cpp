#include "engine/mutation/constants.h"

#include "engine/mutation/shapes.h"

namespace duel {
namespace {

bool feedsCaseLabel(const FileIndex& file, const Node& variable, std::set<const Node*>& visited) {
    if (!variable.symbol || !variable.symbol->constant || !visited.insert(&variable).second)
        return false;
    for (const Node* use : file.usesOf(variable.symbol))
        for (const Node* above = use; above && !above->isStatement() && above->kind != Kind::Class;
             above = above->parent)
            if (isCaseLabel(*above) || (above->parent && above->parent->kind == Kind::Variable &&
                                        feedsCaseLabel(file, *above->parent, visited)))
                return true;
    return false;
}

} // namespace

std::optional<QString> valueOf(const Node& expression) {
    const Node& bare = expression.unbracketed();
    if (bare.kind == Kind::Literal)
        return bare.label;
    return isName(bare) && bare.symbol ? bare.symbol->constant : std::nullopt;
}

bool isCaseLabel(const Node& node) {
    return node.role == Role::Operand && node.parent && node.parent->kind == Kind::Case;
}

bool decidesCaseLabel(const FileIndex& file, const Node& variable) {
    std::set<const Node*> visited;
    return feedsCaseLabel(file, variable, visited);
}

std::optional<Bounds> narrowedTo(const Node& expression) {
    if (expression.type != "int" || !isConstant(expression))
        return std::nullopt;
    const QString target = unboxed(targetTypeOf(expression));
    if (target == "byte")
        return Bounds{INT8_MIN, INT8_MAX};
    if (target == "short")
        return Bounds{INT16_MIN, INT16_MAX};
    return target == "char" ? std::optional(Bounds{0, UINT16_MAX}) : std::nullopt;
}

} // namespace duel
