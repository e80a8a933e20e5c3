#pragma once

#include "engine/assist/suggestions.h"
#include "engine/judge/compiled_subject.h"

namespace duel {

/// Something to underline. One with an empty range is about the whole text.
struct Remark {
    /// A `Failure` is what a run has thrown. A review finds only the others.
    enum class Weight { Error, Breach, Smell, Failure };

    Weight weight = Weight::Error;
    Problem problem{};
    Suggestions imports{}; ///< For a name that javac cannot find, the well-known ones that it may mean.

    /// The message on one line, without the detail that javac and the assertion libraries add.
    QString gist() const;
};

/// What a test uses of its limits.
struct Spending {
    int assertions = 0;
    int calls = 0;
};

struct Review {
    std::vector<Remark> remarks{};
    std::optional<Spending> spending{}; ///< Of a test that compiles.
};

/// Where a name is declared.
struct Whereabouts {
    int source = 0; ///< An index of `EditorContext::sourcesWith`.
    Range name{};
};

/// Helps with a text while it is typed. It compiles but never runs anything, and knows only what is on the editing.
/// Calls wait for the worker, and throw as `Worker::ask` does. One thread at a time may use it.
class Assistant {
public:
    /// A request that is stopped may cost the warm JVM, so `stop` is for the end of all work.
    Assistant(Worker& worker, std::stop_token stop) : worker_(worker), stop_(std::move(stop)) {}

    /// Does what would slow the first completion.
    void warmUp(const EditorContext& editing, const QString& text);
    /// All that fits the site, whatever has been typed of the word.
    Suggestions suggest(const EditorContext& editing, const QString& text, const WordSite& site);
    /// Those that have the site's argument, the likeliest first. If none has it, all.
    std::vector<JavaName> overloads(const EditorContext& editing, const QString& text, const CallSite& site);
    std::optional<Whereabouts> declaration(const EditorContext& editing, const QString& text, Range word);
    /// Compile errors or, with none, breaches of the rules and smells.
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
    std::map<QString, QString> codes_; ///< Of earlier mutants, by their sources.
};

} // namespace duel
