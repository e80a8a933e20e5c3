#pragma once

#include "engine/assist/suggestions.h"
#include "engine/judge/compiled_subject.h"

namespace duel {

/// A problem to underline in the editor. An empty range means the whole text.
struct Remark {
    /// `Failure` is an exception from a test run, so `Assistant::review` never reports it.
    enum class Weight { Error, Breach, Smell, Failure };

    Weight weight = Weight::Error;
    Problem problem{};
    Suggestions imports{}; ///< For an unresolved name, the known names that could be imported for it.

    /// The message on one line, without the detail that javac and the assertion libraries add.
    QString gist() const;
    /// The gist after its line, if it has one.
    QString summary() const;
    /// The message, without what is too long to read.
    QString fullMessage() const;
    /// The name that the `imports` are for.
    Range unresolvedWord() const;
};

/// How many assertions and calls into the class a test has, to show against its limits.
struct TestUsage {
    int assertions = 0;
    int calls = 0;

    bool exceeds(const TestLimits& limits) const { return assertions > limits.assertions || calls > limits.calls; }
    /// Two lines, as "1 assertion left".
    QString describeLeft(const TestLimits& limits) const;
};

struct Review {
    std::vector<Remark> remarks{};
    std::optional<TestUsage> spending{}; ///< Set only for a test that compiles.
};

/// Where a name is declared.
struct DeclarationSite {
    int source = 0; ///< An index into `EditorContext::sourcesWith`.
    Range name{};
};

/// Completion and checks for the code in an editor. It compiles code but never runs it, and knows only what is in the
/// `EditorContext`. Calls block on the worker, and throw as `Worker::ask` does. One thread at a time may use it.
class Assistant {
public:
    /// Stopping a request may kill the worker's JVM, so use `stop` only when shutting down.
    Assistant(Worker& worker, std::stop_token stop) : worker_(worker), stop_(std::move(stop)) {}

    /// Runs a dummy completion, so that the first real one is fast.
    void warmUp(const EditorContext& editing, const QString& text);
    /// Every completion that is valid at the site, not yet filtered by the letters typed.
    Suggestions suggest(const EditorContext& editing, const QString& text, const WordSite& site);
    /// The overloads that accept the call's arguments so far, the likeliest first; all of them if none does.
    std::vector<JavaName> overloads(const EditorContext& editing, const QString& text, const CallSite& site);
    std::optional<DeclarationSite> declaration(const EditorContext& editing, const QString& text, Range word);
    /// The compile errors or, if there are none, the broken rules and the test smells.
    Review review(const EditorContext& editing, const QString& text);

private:
    const CompiledSubject& compiled(const Subject& subject);
    Review reviewTest(const EditorContext& editing, const QString& text);
    std::optional<Rejection> checkMutant(const EditorContext& editing, const QString& text);
    Review reviewOf(const EditorContext& editing, const QString& text, const std::optional<Rejection>& rejection);

    Worker& worker_;
    std::stop_token stop_;
    Subject subject_;
    std::optional<CompiledSubject> compiled_;
    std::map<QString, QString> codes_; ///< `CompiledMutant::code` of earlier mutants, by source.
};

} // namespace duel
