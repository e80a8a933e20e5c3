#include "engine/judge/open_constants.h"

#include "engine/java/flow.h"
#include "engine/judge/runs_on_class.h"

namespace duel {
namespace {

bool needsOnlyItsValue(const Node& use) {
    const Node* whole = &use;
    while (isConstant(*whole->parent)) {
        whole = whole->parent;
        if (whole->kind == Kind::ConditionalExpression || whole->type == "java.lang.String")
            return false;
    }
    const Node& user = *whole->parent;
    constexpr std::array takeValues{Kind::Binary,       Kind::TypeCast,   Kind::ArrayAccess,       Kind::NewArray,
                                    Kind::MemberSelect, Kind::Assignment, Kind::CompoundAssignment};
    return whole->role == Role::Argument || std::ranges::count(takeValues, user.kind) > 0 ||
           (user.kind == Kind::Variable && !user.symbol->constant);
}

} // namespace

bool canOpenConstants(const Compilation& test, const Classes& program) {
    bool readsAny = false;
    for (const SyntaxTree* tree : test.trees()) {
        for (const Node& node : tree->nodes()) {
            if (!usesSymbol(node) || !node.symbol->constant ||
                std::ranges::count(program, node.symbol->owner, &ClassFile::name) == 0)
                continue;
            if (!node.symbol->is("static") || !needsOnlyItsValue(node))
                return false;
            readsAny = true;
        }
    }
    return readsAny;
}

void openConstants(const JudgeContext& context, const std::vector<CompiledTest*>& tests) {
    Compiler compiler = context.compiler();
    compiler.hidesConstants = true;
    const auto codes = compileAgain(compiler, {tests.begin(), tests.end()}, context.subject.program(), context.stop);
    for (CompiledTest* test : tests)
        if (codes.contains(test))
            test->forOtherConstants.emplace(codes.at(test)).hasOpenConstants = true;
}

} // namespace duel
