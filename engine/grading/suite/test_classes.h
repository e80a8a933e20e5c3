#pragma once

#include "engine/jvm/test_run.h"

#include <set>

namespace duel {

/// A class as one version of JUnit runs it. For Jupiter, that includes its nested classes.
struct FoundTestClass {
    const Node* type = nullptr;
    Framework framework = Framework::JUnit5;
    std::vector<const Node*> methods{}; ///< The test methods, inherited ones too.
};

/// Finds the tests in files that were compiled together. The trees must outlive it.
class TestClasses {
public:
    explicit TestClasses(const std::vector<const SyntaxTree*>& trees);

    const std::vector<FoundTestClass>& all() const { return classes_; }
    /// Every test method, also one that no class would run.
    const std::vector<const Node*>& methods() const { return methods_; }

    /// Edits for a tree that let a class mix JUnit 4 and Jupiter: the tests of each version get the set-up methods of
    /// the other, and what JUnit 4 needs to be public becomes public.
    std::vector<Edit> editsForMixing(const SyntaxTree& tree) const;

private:
    std::vector<const Node*> withSupertypes(const Node& type) const;
    std::optional<Framework> versionOf(const Node& method) const;
    std::vector<const Node*> methodsOf(const Node& type, Framework framework) const;

    std::map<QString, const Node*> types_; ///< By binary name.
    std::vector<const Node*> methods_;
    std::vector<FoundTestClass> classes_;
    std::set<std::pair<const Node*, Framework>> runBy_; ///< The types whose set-up methods each version needs.
};

} // namespace duel
