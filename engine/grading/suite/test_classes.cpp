#include "engine/grading/suite/test_classes.h"

#include "engine/rules/test_rules.h"

namespace duel {
namespace {

/// The annotations that mean the same, in JUnit 4 and in Jupiter.
constexpr std::array<std::pair<const char*, const char*>, 5> counterparts{
    {{"org.junit.Before", "org.junit.jupiter.api.BeforeEach"},
     {"org.junit.After", "org.junit.jupiter.api.AfterEach"},
     {"org.junit.BeforeClass", "org.junit.jupiter.api.BeforeAll"},
     {"org.junit.AfterClass", "org.junit.jupiter.api.AfterAll"},
     {"org.junit.Ignore", "org.junit.jupiter.api.Disabled"}}};

bool isAnnotated(const Node& declaration, const char* annotation) {
    return std::ranges::count(declaration.childrenWith(Role::Annotation), annotation, &Node::type) > 0;
}

QStringList supertypesOf(const Node& type) {
    QStringList names;
    for (const Node* named : type.childrenWith(Role::Type))
        if (const Node* raw = named->kind == Kind::ParameterizedType ? named->children.front() : named; raw->symbol)
            names << raw->symbol->owner;
    return names;
}

/// JUnit 4 refuses a whole class for one test method that is not like this.
bool isCallableByJUnit4(const Node& method) {
    return method.symbol->type == "()void" && !method.symbol->is("static") && !method.symbol->is("private");
}

/// Jupiter passes over a test method that it cannot call, and runs the others.
void giveToJupiter(const Node& method, const SyntaxTree& tree, std::vector<Edit>& edits) {
    for (const Node* annotation : method.childrenWith(Role::Annotation))
        if (frameworkOf(annotation->type))
            edits.push_back(replacing(tree.source(), annotation->range, "@org.junit.jupiter.api.Test"));
}

/// Returns whether it adds one. A class that has the wanted annotation anywhere serves both versions already.
bool addCounterpart(const Node& method, const char* present, const char* wanted, std::vector<Edit>& edits) {
    const auto hasIt = [&](const Node* member) { return isAnnotated(*member, wanted); };
    if (!isAnnotated(method, present) || method.symbol->type != "()void" ||
        std::ranges::any_of(method.parent->children, hasIt))
        return false;
    edits.push_back({{method.range.start, method.range.start}, QString("@%1 ").arg(wanted)});
    return true;
}

void makePublic(const Node& declaration, const SyntaxTree& tree, std::vector<Edit>& edits) {
    if (declaration.symbol->is("public") || declaration.symbol->is("private"))
        return;
    const int start = declaration.range.start;
    const int at =
        declaration.symbol->is("protected") ? static_cast<int>(tree.source().indexOf("protected ", start)) : -1;
    edits.push_back(
        {at < 0 ? Range{start, start} : Range{at, at + static_cast<int>(qstrlen("protected "))}, "public "});
}

} // namespace

TestClasses::TestClasses(const std::vector<const SyntaxTree*>& trees) {
    for (const SyntaxTree* tree : trees)
        for (const Node& node : tree->nodes())
            if (node.kind == Kind::Class && node.role == Role::Member)
                types_[node.symbol->owner] = &node;
    for (const SyntaxTree* tree : trees) {
        for (const Node& node : tree->nodes()) {
            if (node.kind == Kind::Method && versionOf(node))
                methods_.push_back(&node);
            if (node.kind != Kind::Class || node.role != Role::Member)
                continue;
            const bool isTop = !node.parent->parent;
            FoundTestClass old{&node, Framework::JUnit4};
            if (!node.symbol->is("abstract") && (isTop || node.symbol->is("static")))
                old.methods = methodsOf(node, Framework::JUnit4);
            FoundTestClass jupiter{&node, Framework::JUnit5};
            for (const Node& inner : isTop ? node.subtree() : std::span<const Node>())
                if (inner.kind == Kind::Class && inner.role == Role::Member && !inner.symbol->is("abstract"))
                    std::ranges::copy(methodsOf(inner, Framework::JUnit5), std::back_inserter(jupiter.methods));
            for (const FoundTestClass& found : {old, jupiter}) {
                if (found.methods.empty())
                    continue;
                classes_.push_back(found);
                for (const Node* type : withSupertypes(node))
                    runBy_.emplace(type, found.framework);
            }
        }
    }
}

std::vector<const Node*> TestClasses::withSupertypes(const Node& type) const {
    std::vector<const Node*> family{&type};
    for (std::size_t index = 0; index < family.size(); ++index)
        for (const QString& name : supertypesOf(*family[index]))
            if (types_.contains(name) && std::ranges::count(family, types_.at(name)) == 0)
                family.push_back(types_.at(name));
    return family;
}

std::optional<Framework> TestClasses::versionOf(const Node& method) const {
    for (const Node* annotation : method.childrenWith(Role::Annotation)) {
        if (const std::optional<Framework> version = frameworkOf(annotation->type))
            return version;
        // Jupiter also takes the student's own annotations that are marked as tests.
        if (const auto own = types_.find(annotation->children.front()->symbol->owner); own != types_.end())
            for (const Node* inner : own->second->childrenWith(Role::Annotation))
                if (frameworkOf(inner->type) == Framework::JUnit5)
                    return Framework::JUnit5;
    }
    const auto isOfJUnit3 = [](const Node* type) { return supertypesOf(*type).contains("junit.framework.TestCase"); };
    if (method.label.startsWith("test") && method.symbol->type == "()void" &&
        std::ranges::any_of(withSupertypes(*method.parent), isOfJUnit3))
        return Framework::JUnit4;
    return std::nullopt;
}

std::vector<const Node*> TestClasses::methodsOf(const Node& type, Framework framework) const {
    std::vector<const Node*> methods;
    for (const Node* each : withSupertypes(type))
        for (const Node* member : each->children)
            if (member->kind == Kind::Method && versionOf(*member) == framework)
                methods.push_back(member);
    return methods;
}

std::vector<Edit> TestClasses::editsForMixing(const SyntaxTree& tree) const {
    std::vector<Edit> edits;
    for (const Node& type : tree.nodes()) {
        const bool isOld = runBy_.contains({&type, Framework::JUnit4});
        const bool isNew = runBy_.contains({&type, Framework::JUnit5});
        if (isOld)
            makePublic(type, tree, edits);
        for (const Node* method : isOld || isNew ? type.children : std::vector<const Node*>()) {
            if (method->kind != Kind::Method)
                continue;
            bool isForJUnit4 = isOld && versionOf(*method) == Framework::JUnit4;
            if (isForJUnit4 && !isCallableByJUnit4(*method)) {
                giveToJupiter(*method, tree, edits);
                continue;
            }
            for (const auto& [old, jupiter] : counterparts) {
                isForJUnit4 |= isOld && (isAnnotated(*method, old) || addCounterpart(*method, jupiter, old, edits));
                if (isNew)
                    addCounterpart(*method, old, jupiter, edits);
            }
            if (isForJUnit4)
                makePublic(*method, tree, edits);
        }
    }
    return edits;
}

} // namespace duel
