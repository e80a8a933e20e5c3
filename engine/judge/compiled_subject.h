#pragma once

#include "engine/java/probes.h"
#include "engine/judge/flaky_tests.h"
#include "engine/jvm/compiler.h"
#include "engine/rules/fair_play.h"

namespace duel {

/// The class under test with its helpers, ready to be run, compiled against and compared with. Threads and workers may
/// share it.
class CompiledSubject {
public:
    /// Throws `InputError` if the class does not compile or declares no type. The class is the public top-level type,
    /// or else the one with the subject's name, or else the first. A subject without a level of Java gets the oldest
    /// long-term release that compiles it, which is the same with every JDK. Throws `EngineError` if the JDK is too
    /// old.
    CompiledSubject(Subject subject, Worker& worker, const std::stop_token& stop);
    Q_DISABLE_COPY_MOVE(CompiledSubject)

    const Subject& subject() const { return subject_; }
    const SyntaxTree& tree() const { return *compilation_.tree; }
    /// The declaration of the class itself.
    const Node& type() const { return *type_; }
    const Probes& probes() const { return *probes_; }
    /// The types of the class's own file have source 0.
    const Classes& program() const { return compilation_.classes; }
    const Classes& probedProgram() const { return probed_; }
    const Classes& helpers() const { return helpers_; }
    /// The class, or a text in its place, and the helpers.
    std::vector<Source> sourcesWith(const QString& text) const;
    TestTarget target() const { return {tree(), type_->symbol->owner, program()}; }
    /// What it or a helper brings in of the things that tests may not.
    bool uses(Topic topic) const { return topics_.contains(topic); }
    /// It uses the clock or unseeded randomness.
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

/// For a class that does not compile on a JDK that is not the newest.
QString adviceOnJdk(int level);

/// What all judging needs.
struct JudgeContext {
    Worker& worker;
    const CompiledSubject& subject;
    std::stop_token stop{};

    Compiler compiler() const { return {worker, subject.subject().java}; }
};

} // namespace duel
