#include "engine/judge/open_constants.h"

#include "engine/base/collections.h"
#include "engine/java/flow.h"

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

bool canOpenConstants(const SyntaxTree& test, const Classes& program) {
    bool readsAny = false;
    for (const Node& node : test.nodes()) {
        if (!usesSymbol(node) || !node.symbol->constant ||
            std::ranges::count(program, node.symbol->owner, &ClassFile::name) == 0)
            continue;
        if (!node.symbol->is("static") || !needsOnlyItsValue(node))
            return false;
        readsAny = true;
    }
    return readsAny;
}

void openConstants(const JudgeContext& context, const std::vector<CompiledTest*>& tests) {
    const auto sources = transformed(tests, [](const CompiledTest* test) {
        return Source{test->source, SourceRole::Test};
    });
    Compiler compiler = context.compiler();
    compiler.hidesConstants = true;
    compileEach(compiler, sources, context.subject.program(), WithTree::No, context.stop,
                [&](std::size_t index, const Compilation& compilation) {
                    if (!compilation.succeeded())
                        return;
                    TestClass& code = tests[index]->forOtherConstants.emplace(tests[index]->code);
                    code.classes = compilation.classes;
                    code.hasOpenConstants = true;
                });
}

} // namespace duel
