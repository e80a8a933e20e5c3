#include "engine/rules/breaches.h"

#include "engine/base/enum_texts.h"
#include "engine/base/phrases.h"

#include <algorithm>

namespace duel {

QString whyText(Purpose purpose) {
    using enum Purpose;
    return textFor(
        purpose,
        {{OneCase,
          Tr::tr(
              "Why: a test that checks one case shows what is broken, and one that checks many would win without any thought.")},
         {ReadableTest, Tr::tr("Why: the game must know which test to run, and that all of it ran.")},
         {RealClass, Tr::tr("Why: a test must judge what the real class does, as its callers see it.")},
         {Repeatable, Tr::tr("Why: a verdict must depend only on what the class does, and be the same in every run.")},
         {AgreedTools, Tr::tr("Why: everybody in this game plays with the same libraries.")},
         {SameInterface, Tr::tr("Why: every test of the class must also fit the mutant.")},
         {OrdinaryBug, Tr::tr("Why: a mutant stands for a mistake that a programmer could really make.")},
         {NoSecretValue,
          Tr::tr("Why: a bug that shows only for one secret value is found by guessing, and not by good testing.")},
         {HonestComments, Tr::tr("Why: the comments say what the class should do, and the defender relies on them.")},
         {OneBugOnce, Tr::tr("Why: one bug must not earn its points twice.")},
         {Killable, Tr::tr("Why: the witness shows that the defender has a chance.")},
         {PuzzleTopic, Tr::tr("Why: the puzzle is about this part of the class.")}});
}

void Breaches::add(Purpose purpose, Range range, const QString& message) {
    purposes_.insert(purpose);
    constexpr std::size_t most = 20;
    const int line = lines_.lineAt(range.start);
    const auto repeats = [&](const Problem& each) { return each.line == line && each.message == message; };
    if (problems_.size() < most && std::ranges::none_of(problems_, repeats))
        problems_.push_back({line, {range.start, std::min(range.end, lines_.rangeOf(line).end)}, message});
}

std::optional<Rejection> Breaches::rejection() const {
    if (empty())
        return std::nullopt;
    Rejection rejection{Reason::Rule, {}, problems_};
    std::ranges::stable_sort(rejection.problems, {}, &Problem::line);
    QStringList messages;
    for (const Problem& problem : rejection.problems)
        messages << atLine(problem.line, problem.message);
    for (const Purpose purpose : purposes_)
        messages << whyText(purpose);
    rejection.message = messages.join('\n');
    return rejection;
}

Range nameRange(const Node& node) {
    if (node.kind == Kind::MethodInvocation)
        return nameRange(*node.child(Role::Callee));
    if (node.kind == Kind::MemberSelect || node.kind == Kind::MemberReference)
        return {std::max(node.range.start, node.range.end - static_cast<int>(node.label.size())), node.range.end};
    return node.range;
}

} // namespace duel
