#include "engine/grading/suite/suite.h"

#include "engine/base/tr.h"
#include "engine/grading/suite/suite_compiler.h"
#include "engine/grading/suite/test_classes.h"
#include "engine/judge/open_constants.h"
#include "engine/judge/passing_tests.h"
#include "engine/judge/runs_on_class.h"

namespace duel {
namespace {

class SuiteRunner {
public:
    SuiteRunner(const JudgeContext& context, CompiledFiles compiled)
        : context_(context), compiled_(std::move(compiled)), suite_{{}, compiled_.leftOut, compiled_.otherClasses} {}

    Suite run() {
        if (!compiled_.files.empty())
            runClasses();
        std::ranges::stable_sort(suite_.leftOut, {},
                                 [](const LeftOut& each) { return std::tie(each.place, each.line); });
        return std::move(suite_);
    }

private:
    void runClasses() {
        const TestClasses classes(trees_ = compiled_.compilation.trees());
        for (const FoundTestClass& found : classes.all())
            runClass(found);
        for (const Node* method : classes.methods())
            if (!accountedFor_.contains(method) &&
                (!method->parent->symbol->is("abstract") || suite_.otherClasses.empty()))
                leaveOut(
                    *method, 0, method->label,
                    Tr::tr(
                        "JUnit does not run it. A test is void and neither private nor static, and its class is not abstract. An inner class needs @Nested."));
        if (canOpenConstants(compiled_.compilation, context_.subject.program())) {
            std::vector<CompiledTest*> tests;
            for (SuiteClass& each : suite_.classes)
                tests.push_back(&each.test);
            openConstants(context_, tests);
        }
    }

    void runClass(const FoundTestClass& found) {
        CompiledTest test =
            describeTest(trees_.front()->source(), compiled_.compilation, found.type->symbol->owner, found.framework);
        // One student's flaky class says nothing about another class.
        for (const ClassFile& file : test.code.classes)
            test.digest += file.code;
        test.digest += test.code.name + nameOf(found.framework);
        const PassingTests passing = keepPassingTests(context_, test, PrivateAccess::LeftOut);
        std::map<QString, std::vector<const UnpassedTest*>> byMethod;
        for (const UnpassedTest& each : passing.leftOut)
            byMethod[each.methodKey].push_back(&each);
        for (const auto& [key, cases] : byMethod)
            noteCases(found, cases);
        for (const Node* method : found.methods)
            if (passing.ran.contains(method->label))
                accountedFor_.insert(method);
        if (passing.count > 0)
            suite_.classes.push_back({std::move(test), fileOf(*found.type).sent->path, passing.count});
    }

    /// One note for the cases of a method.
    void noteCases(const FoundTestClass& found, const std::vector<const UnpassedTest*>& cases) {
        constexpr int mostNamed = 5;
        const UnpassedTest& first = *cases.front();
        const auto method = std::ranges::max_element(found.methods, {}, [&](const Node* each) {
            return std::pair(each->label == first.method, each->symbol->owner == first.owner);
        });
        const bool isClass = (*method)->label != first.method;
        const Node& node = isClass ? *found.type : **method;
        QStringList names;
        for (const UnpassedTest* each : cases)
            names << each->caseName.simplified();
        const QString which = names.contains(QString())
                                  ? QString()
                                  : ' ' + names.mid(0, mostNamed).join("; ") + (names.size() > mostNamed ? "; …" : "");
        const bool isInItsFile = first.owner.startsWith(outermostType(node).symbol->owner);
        leaveOut(node, isInItsFile ? first.line : 0,
                 (isClass ? first.owner.section('.', -1).replace('$', '.') : first.method) + which,
                 first.skipped ? Tr::tr("It is disabled, or an assumption of it does not hold.") : first.message);
        suite_.leftOut.back().isFault = !first.skipped;
        for (const Node* each : isClass ? found.methods : std::vector{&node})
            accountedFor_.insert(each);
    }

    std::size_t indexOfFile(const Node& node) const {
        return std::ranges::find(trees_, outermostType(node).parent,
                                 [](const SyntaxTree* tree) { return &tree->root(); }) -
               trees_.begin();
    }
    const SuiteFile& fileOf(const Node& node) const { return compiled_.files.at(indexOfFile(node)); }

    /// Without a line, it shows the one with the declaration's name.
    void leaveOut(const Node& declaration, int line, const QString& name, const QString& reason) {
        const SyntaxTree& tree = *trees_.at(indexOfFile(declaration));
        const std::vector<const Node*> annotations = declaration.childrenWith(Role::Annotation);
        const auto named = tree.source().indexOf(
            declaration.label, annotations.empty() ? declaration.range.start : annotations.back()->range.end);
        suite_.leftOut.push_back(
            fileOf(declaration)
                .leftOutAt(line > 0 ? line : tree.lines().lineAt(static_cast<int>(named)), name, reason));
    }

    const JudgeContext& context_;
    CompiledFiles compiled_;
    std::vector<const SyntaxTree*> trees_;
    Suite suite_;
    std::set<const Node*> accountedFor_; ///< The methods that ran, or that a note covers.
};

} // namespace

Suite admitSuite(const JudgeContext& context, const std::vector<SourceFile>& files,
                 const std::set<QString>& otherClasses) {
    return SuiteRunner(context, compileSuite(context, files, otherClasses)).run();
}

} // namespace duel
