#pragma once

#include "engine/java/probes.h"
#include "engine/rules/test_rules.h"

namespace duel {

/// The class under test with its helpers, ready to be run, compiled against and compared with. It never changes, so
/// threads and workers may share it.
class CompiledSubject {
public:
    /// Throws `InputError` if the class does not compile or declares no type. The class is the public top-level type,
    /// or else the one with the subject's name, or else the first.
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

private:
    Subject subject_;
    Compilation compilation_;
    const Node* type_ = nullptr;
    std::optional<Probes> probes_;
    Classes helpers_;
    Classes probed_;
};

/// What all judging needs.
struct Court {
    Worker& worker;
    const CompiledSubject& subject;
    std::stop_token stop{};
};

} // namespace duel
