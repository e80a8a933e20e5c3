#include "engine/assist/assistant.h"

#include "engine/assist/smells.h"
#include "engine/base/collections.h"
#include "engine/base/phrases.h"
#include "engine/game/mismatch.h"
#include "engine/java/code_tokens.h"
#include "engine/judge/judge.h"
#include "engine/judge/runs_on_class.h"
#include "engine/rules/assertions.h"
#include "engine/rules/class_uses.h"
#include "engine/rules/editable_lines.h"

namespace duel {
namespace {

/// In a puzzle, a text stays in the editor once it is sent, and is then no repetition.
template <typename Piece>
bool wasJustSent(const EditorContext& editing, const std::vector<Piece>& pieces, const QString& text) {
    return editing.options && isPuzzle(editing.options->mode) && !pieces.empty() && pieces.back().source == text;
}

NameQuestion questionOn(const EditorContext& editing, const QString& text, int offset) {
    return {editing.sourcesWith(text), editing.writing == CodeKind::Test, offset, editing.subject.java};
}

/// The simple name that a "cannot find symbol" or "package does not exist" error points to.
std::optional<WordSite> unresolvedAt(const QString& text, const Problem& problem) {
    if (!problem.message.startsWith("cannot find symbol") && !problem.message.startsWith("package "))
        return std::nullopt;
    const std::optional<WordSite> site = wordSiteAt(text, problem.range.start);
    if (!site || site->wanted == Wanted::Member || (site->word != problem.range && problem.message[0] != 'p'))
        return std::nullopt;
    return site;
}

} // namespace

QString Remark::gist() const {
    if (const auto mismatch = weight == Weight::Failure ? mismatchIn(problem.message) : std::nullopt)
        return Tr::tr("Expected: %1. Actual: %2.").arg(mismatch->expected, mismatch->actual).simplified();
    if (weight != Weight::Error || problem.message.startsWith("package "))
        return problem.message.simplified();
    const QStringList lines = problem.message.split('\n');
    QString text = lines.front();
    for (const QString& line : lines) {
        const QString detail = line.simplified();
        if (detail.startsWith("symbol:"))
            text += detail.sliced(detail.indexOf(':'));
        else if (detail.startsWith("required:") || detail.startsWith("found:"))
            text += (text.endsWith(';') ? " " : "; ") + detail;
    }
    return shortType(text).simplified();
}

QString Remark::summary() const {
    return problem.line > 0 ? atLine(problem.line, gist()) : gist();
}

QString Remark::fullMessage() const {
    constexpr int mostLines = 10;
    // javac goes on to list every overload, of which an assertion may have a hundred.
    if (problem.message.startsWith("no suitable "))
        return gist();
    return problem.message.section('\n', 0, mostLines - 1) + (problem.message.count('\n') >= mostLines ? "\n…" : "") +
           (imports.empty() ? QString() : '\n' + Tr::tr("Alt+Enter offers an import."));
}

Range Remark::unresolvedWord() const {
    return {problem.range.start, problem.range.start + static_cast<int>(imports.at(0).name.size())};
}

QString TestUsage::describeLeft(const TestLimits& limits) const {
    const int assertionsLeft = limits.assertions - assertions;
    const int callsLeft = limits.calls - calls;
    return (assertionsLeft < 0 ? Tr::tr("%n assertion(s) too many", nullptr, -assertionsLeft)
                               : Tr::tr("%n assertion(s) left", nullptr, assertionsLeft)) +
           '\n' +
           (callsLeft < 0 ? Tr::tr("%n call(s) too many", nullptr, -callsLeft)
                          : Tr::tr("%n call(s) left", nullptr, callsLeft));
}

void Assistant::warmUp(const EditorContext& editing, const QString& text) {
    const auto end = static_cast<int>(std::max<qsizetype>(0, text.lastIndexOf('{') + 1));
    suggest(editing, text, {{end, end}});
}

Suggestions Assistant::suggest(const EditorContext& editing, const QString& text, const WordSite& site) {
    const bool isQualified = site.wanted == Wanted::Member || site.wanted == Wanted::Reference;
    const KnownNames none;
    const KnownNames& known = isQualified ? none : knownNames(worker_, editing.subject.java, stop_);
    const NameQuestion question = questionOn(editing, textToAskAbout(text, site), site.word.start);
    Suggestions all = suggestionsFor(editing, text, site.wanted, namesAt(worker_, question, stop_), known);
    // Offer `class` after a type name, recognised by its capital first letter and some lower-case letter.
    const CodeTokens before(QStringView(text).first(site.word.start));
    const QStringView qualifier = before[before.count() - 2];
    if (site.wanted == Wanted::Member && qualifier.size() > 1 && qualifier[0].isUpper() &&
        std::ranges::any_of(qualifier, [](QChar each) { return each.isLower(); }))
        all.push_back({.name = "class", .rank = all.empty() ? 0 : std::ranges::max(all, {}, &Suggestion::rank).rank});
    return all;
}

std::vector<JavaName> Assistant::overloads(const EditorContext& editing, const QString& text, const CallSite& site) {
    std::vector<JavaName> all =
        overloadsAt(worker_, questionOn(editing, textToAskAbout(text, site), site.argumentStart), stop_);
    sortOverloads(all);
    std::vector<JavaName> fitting = all;
    std::erase_if(fitting, [&](const JavaName& each) {
        return each.fit < 0 || (!each.varargs && site.argument > 0 && each.parameterTypes.size() <= site.argument);
    });
    return fitting.empty() ? all : fitting;
}

std::optional<DeclarationSite> Assistant::declaration(const EditorContext& editing, const QString& text, Range word) {
    const NameQuestion question = questionOn(editing, text, word.start);
    const std::optional<Declared> declared = declarationAt(worker_, question, stop_);
    if (!declared)
        return std::nullopt;
    const int start = declared->range.start;
    const CodeTokens tokens(textAt(question.sources.at(declared->source), declared->range));
    for (int index = 0; index < tokens.count(); ++index)
        if (const Range name = tokens.rangeOf(index); tokens[index] == textAt(text, word))
            return DeclarationSite{declared->source, {start + name.start, start + name.end}};
    return DeclarationSite{declared->source, {start, start}};
}

const CompiledSubject& Assistant::compiled(const Subject& subject) {
    if (!compiled_ || subject != subject_) {
        codes_.clear();
        compiled_.emplace(subject, worker_, stop_);
        subject_ = subject;
    }
    return *compiled_;
}

Review Assistant::review(const EditorContext& editing, const QString& text) {
    if (const auto rejection = checkSize({.source = text}))
        return reviewOf(editing, text, rejection);
    if (editing.writing == CodeKind::Test)
        return reviewTest(editing, text);
    if (editing.writing == CodeKind::Mutant)
        return reviewOf(editing, text, text == editing.subject.source ? std::nullopt : checkMutant(editing, text));
    const auto sources = transformed(editing.sourcesWith(text), [](const QString& each) { return Source{each}; });
    const Compilation compilation = compile({worker_, editing.subject.java}, sources, {}, WithTree::No, stop_);
    return compilation.succeeded() ? Review() : reviewOf(editing, text, rejectionFor(compilation));
}

Review Assistant::reviewTest(const EditorContext& editing, const QString& text) {
    const CompiledSubject& subject = compiled(editing.subject);
    if (const auto rejection = checkTestPackage(text, subject.subject().package))
        return reviewOf(editing, text, rejection);
    const Compilation compilation = compileTest({worker_, subject, stop_}, text);
    if (!compilation.succeeded())
        return reviewOf(editing, text, rejectionFor(compilation));
    const SyntaxTree& tree = *compilation.tree;
    if (!editing.options)
        return reviewOf(editing, text, checkTestNames(tree, subject.target()));
    Review review = reviewOf(editing, text, checkTestRules(tree, subject.target(), editing.options->limitsInPlay()));
    review.spending = TestUsage{assertionsIn(tree).count(), writtenCalls(tree, subject.tree())};
    if (review.remarks.empty() && !wasJustSent(editing, editing.tests, text))
        for (const Problem& smell : smellsOf(tree, editing.tests))
            review.remarks.push_back({Remark::Weight::Smell, smell});
    return review;
}

std::optional<Rejection> Assistant::checkMutant(const EditorContext& editing, const QString& text) {
    if (auto rejection =
            editing.editable ? checkEditableLines(editing.subject.source, text, *editing.editable) : std::nullopt)
        return rejection;
    if (wasJustSent(editing, editing.mutants, text))
        return std::nullopt;
    const JudgeContext context{worker_, compiled(editing.subject), stop_};
    const auto mutant =
        editing.options ? admitMutant(context, text, *editing.options) : admitMutant(context, text, std::nullopt);
    if (!mutant)
        return mutant.rejection();
    for (const Mutant& earlier : editing.mutants) {
        // Compiling is slow, so compare only with mutants that change the same lines.
        if (earlier.source.isEmpty() || earlier.lines != mutant->lines)
            continue;
        if (!codes_.contains(earlier.source)) {
            const auto known = admitMutant(context, earlier.source, std::nullopt);
            codes_[earlier.source] = known ? known->code : QString();
        }
        if (codes_.at(earlier.source) == mutant->code)
            return repetitionOf(earlier.id);
    }
    return std::nullopt;
}

Review Assistant::reviewOf(const EditorContext& editing, const QString& text,
                           const std::optional<Rejection>& rejection) {
    constexpr std::size_t mostRemarks = 30;
    if (!rejection)
        return {};
    const bool compiles = rejection->reason != Reason::CompileError;
    const Remark::Weight weight = compiles ? Remark::Weight::Breach : Remark::Weight::Error;
    if (rejection->problems.empty())
        return {{{rejection->reason == Reason::Unchanged ? Remark::Weight::Smell : weight,
                  {.message = rejection->message}}}};
    Review review;
    std::map<Wanted, Suggestions> known;
    for (const Problem& problem :
         std::span(rejection->problems).first(std::min(mostRemarks, rejection->problems.size()))) {
        Remark& remark = review.remarks.emplace_back(Remark{weight, problem});
        const std::optional<WordSite> site = compiles ? std::nullopt : unresolvedAt(text, problem);
        if (!site)
            continue;
        const Wanted wanted = site->wanted == Wanted::Annotation ? site->wanted : Wanted::Anything;
        if (!known.contains(wanted))
            known[wanted] = suggestionsFor(editing, text, wanted, {}, knownNames(worker_, editing.subject.java, stop_));
        const bool isCall = QStringView(text).sliced(site->word.end).trimmed().startsWith('(') &&
                            site->wanted != Wanted::Constructed && site->wanted != Wanted::Annotation;
        for (const Suggestion& each : known[wanted]) {
            const bool isNew = remark.imports.empty() || remark.imports.back().qualified != each.qualified;
            if (isNew && !each.qualified.isEmpty() && each.name == textAt(text, site->word) &&
                isCall == (each.sort == Suggestion::Sort::Method))
                remark.imports.push_back(each);
        }
    }
    return review;
}

} // namespace duel
