#include "engine/judge/effective_source.h"

#include "engine/base/collections.h"
#include "engine/git/alignment.h"
#include "engine/java/code_tokens.h"
#include "engine/judge/compiled_mutant.h"

namespace duel {
namespace {

/// An edit of the mutant that brings back some tokens of the class.
struct Undoing {
    Edit edit{};
    int offset = 0;   ///< Of those tokens in the class.
    QString change{}; ///< Equal for edits that replace the same text by the same text.
};

std::vector<std::size_t> hashesOf(const CodeTokens& tokens) {
    std::vector<std::size_t> hashes(tokens.count());
    for (int index = 0; index < tokens.count(); ++index)
        hashes[index] = qHash(tokens[index]);
    return hashes;
}

Range spanOf(const CodeTokens& tokens, Range indices) {
    const int gap = tokens.rangeOf(indices.start - 1).end;
    return indices.length() == 0 ? Range{gap, gap}
                                 : Range{tokens.rangeOf(indices.start).start, tokens.rangeOf(indices.end - 1).end};
}

std::vector<Undoing> undoingsOf(const QString& original, const QString& mutant) {
    const CodeTokens before(original);
    const CodeTokens after(mutant);
    std::vector<Undoing> all;
    const auto add = [&](Range old, Range now) {
        const QString text = textAt(original, spanOf(before, old)).toString();
        const Range range = spanOf(after, now);
        all.push_back(
            {{range, ' ' + text + ' '}, spanOf(before, old).start, text + '\n' + textAt(mutant, range).toString()});
    };
    for (const auto& [old, now] : gapsBetween(hashesOf(before), hashesOf(after))) {
        if (old.length() != now.length())
            add(old, now);
        else // A renamed local may stand next to the real change.
            for (int step = 0; step < old.length(); ++step)
                add({old.start + step, old.start + step + 1}, {now.start + step, now.start + step + 1});
    }
    return all;
}

/// The indices of edits that may have to be undone together: those of a member, of one kind, and of a line.
std::vector<std::vector<std::size_t>> groupsOf(const std::vector<Undoing>& undoings, const SyntaxTree& subject) {
    std::map<std::tuple<int, int, QString>, std::vector<std::size_t>> groups;
    for (std::size_t index = 0; const Undoing& each : undoings) {
        int member = 0;
        for (const Node& node : subject.nodes())
            if (node.role == Role::Member && node.range.start <= each.offset && each.offset <= node.range.end)
                member = node.range.start;
        groups[{0, member, {}}].push_back(index);
        groups[{1, member, each.change}].push_back(index);
        groups[{2, subject.lines().lineAt(each.offset), {}}].push_back(index++);
    }
    return transformed(groups, [](const auto& entry) { return entry.second; });
}

} // namespace

QString effectiveSource(const JudgeContext& context, const QString& source, const QString& code) {
    const SyntaxTree& subject = context.subject.tree();
    const std::vector<Undoing> undoings = undoingsOf(subject.source(), source);
    if (undoings.empty() ||
        subject.lines().lineAt(undoings.front().offset) == subject.lines().lineAt(undoings.back().offset))
        return source;
    constexpr std::size_t mostTried = 100;
    QString effective = source;
    std::set<std::size_t> undone;
    std::set<std::set<std::size_t>> tried{undone};
    for (const std::vector<std::size_t>& group : groupsOf(undoings, subject)) {
        std::set<std::size_t> more = undone;
        more.insert(group.begin(), group.end());
        if (more.size() == undoings.size() || tried.size() > mostTried || !tried.insert(more).second)
            continue;
        const QString text = edited(source, transformed(more, [&](std::size_t index) { return undoings[index].edit; }));
        const Compilation compiled =
            compile(context.compiler(), {{text}}, context.subject.helpers(), WithTree::No, context.stop);
        if (compiled.succeeded() && codeOf(compiled.classes) == code) {
            undone = std::move(more);
            effective = text;
        }
    }
    return effective;
}

} // namespace duel
