#pragma once

#include "engine/java/probes.h"
#include "engine/judge/flaky_tests.h"
#include "engine/jvm/compiler.h"
#include "engine/rules/fair_play.h"

#include <variant>

namespace duel {

/// The compiled class under test, with its helpers. Threads and workers may share it.
class CompiledSubject {
public:
    /// Throws `InputError` if the source does not compile or declares no type, and `EngineError` if the JDK is too old.
    /// The class is the public top-level type, or else the one with the subject's name, or else the first. A subject
    /// without a Java level gets the oldest long-term release that compiles it, so that the level does not depend on
    /// the JDK.
    CompiledSubject(Subject subject, Worker& worker, const std::stop_token& stop);
    Q_DISABLE_COPY_MOVE(CompiledSubject)

    const Subject& subject() const { return subject_; }
    const SyntaxTree& tree() const { return *compilation_.tree; }
    /// The declaration of the class itself.
    const Node& type() const { return *type_; }
    const Probes& probes() const { return *probes_; }
    /// The class and its helpers. Types from the class's own file have `source` 0.
    const Classes& program() const { return compilation_.classes; }
    const Classes& probedProgram() const { return probed_; }
    const Classes& helpers() const { return helpers_; }
    /// `text` as the class's source, then the helpers.
    std::vector<Source> sourcesWith(const QString& text) const;
    TestTarget target() const { return {tree(), type_->symbol->owner, program()}; }
    /// Whether the class or a helper uses APIs of a topic that fair play forbids to tests.
    bool uses(Topic topic) const { return topics_.contains(topic); }
    /// Whether the class or a helper uses the clock or unseeded randomness.
    bool isNondeterministic() const { return uses(Topic::Clock) || uses(Topic::Randomness); }
    FlakyTests& flakyTests() const { return flakyTests_; }

private:
    Subject subject_;
    Compilation compilation_;
    const Node* type_ = nullptr;
    std::optional<Probes> probes_;
    Classes helpers_;
    Classes probed_;
    std::set<Topic> topics_;
    mutable FlakyTests flakyTests_;
};

/// The advice that a newer JDK may compile the class.
QString adviceOnJdk(int level);

/// Compiled code, or why it was refused.
template <typename Code>
struct Admitted : std::variant<Code, Rejection> {
    using std::variant<Code, Rejection>::variant;

    explicit operator bool() const { return this->index() == 0; }
    const Code& operator*() const { return std::get<Code>(*this); }
    const Code* operator->() const { return &**this; }
    Code take() { return std::get<Code>(std::move(*this)); }
    const Rejection& rejection() const { return std::get<Rejection>(*this); }
};

struct JudgeContext {
    Worker& worker;
    const CompiledSubject& subject;
    std::stop_token stop{};

    Compiler compiler() const { return {worker, subject.subject().java}; }
};

} // namespace duel
