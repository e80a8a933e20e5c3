#include "engine/game/wording.h"

#include "engine/base/enum_texts.h"
#include "engine/base/tr.h"

#include <algorithm>

namespace duel {
namespace {

QString describeAttack(const Move& move, const QString& who) {
    const QString mutant = QString::number(number(move.request.mutant.value()));
    const auto kill = std::ranges::find_if(move.findings.verdicts, kills, &Verdict::outcome);
    if (kill == move.findings.verdicts.end())
        return Tr::tr("%1 planted mutant %2, and it is alive.").arg(who, mutant);
    return Tr::tr("%1 planted mutant %2, and test %3 killed it at once.")
        .arg(who, mutant, QString::number(number(kill->test)));
}

QString describeDefence(const Move& move, const QString& who, qsizetype test) {
    QStringList killed;
    for (const MutantId mutant : killedBy(move))
        killed << QString::number(number(mutant));
    if (killed.isEmpty())
        return Tr::tr("%1 submitted test %2, which killed no mutant.").arg(who, QString::number(test));
    return Tr::tr("%1 submitted test %2, which killed mutant(s) %3.", nullptr, static_cast<int>(killed.size()))
        .arg(who, QString::number(test), killed.join(", "));
}

/// What a player could not guess about a verdict, or nothing.
QString remarkOn(const Verdict& verdict) {
    const auto about = [&](const QString& text) { return text.arg(number(verdict.test)).arg(number(verdict.mutant)); };
    switch (verdict.outcome) {
    case Outcome::NeverEnded:
        return about(Tr::tr("Test %1 never ends on mutant %2."));
    case Outcome::OutOfMemory:
        return about(Tr::tr("Test %1 runs out of memory on mutant %2."));
    case Outcome::DoesNotCompile:
        return about(Tr::tr("Test %1 does not compile against mutant %2."));
    case Outcome::Skipped:
        return about(Tr::tr("An assumption of test %1 does not hold on mutant %2, so neither scores."));
    case Outcome::Unconfirmed:
        return about(Tr::tr("Test %1 gave no repeatable result on mutant %2, so neither scores."));
    case Outcome::Flaky:
        return Tr::tr("Test %1 is flaky: it no longer passes on the class every time. It scores nothing from now on.")
            .arg(number(verdict.test));
    case Outcome::Outdated:
        return Tr::tr("Test %1 does not compile with today's test libraries. It keeps its points and kills, but cannot "
                      "meet new mutants.")
            .arg(number(verdict.test));
    case Outcome::Survived:
    case Outcome::Failed:
        break;
    }
    return {};
}

QString headline(const GameRecord& state, std::size_t index) {
    const Move& move = state.moves.at(index);
    const QString who =
        move.request.kind == MoveKind::TimeUp ? QString() : playerName(state.player(move.request.player));
    const QString mutant = QString::number(number(move.request.mutant.value_or(MutantId{})));
    switch (move.request.kind) {
    case MoveKind::Attack:
        return describeAttack(move, who);
    case MoveKind::Defend:
        return describeDefence(
            move, who,
            std::ranges::count_if(state.tests, &Test::given) +
                std::count_if(state.moves.begin(), state.moves.begin() + qsizetype(index) + 1,
                              [](const Move& each) { return each.request.kind == MoveKind::Defend; }));
    case MoveKind::Claim:
        return Tr::tr("%1 claimed that mutant %2 is equivalent.").arg(who, mutant);
    case MoveKind::Accept:
        return Tr::tr("%1 accepted that mutant %2 is equivalent.").arg(who, mutant);
    case MoveKind::Prove:
        return Tr::tr("%1 proved with a test that mutant %2 is different.").arg(who, mutant);
    case MoveKind::Pass:
        return (move.ledger.empty() ? Tr::tr("%1 passed.") : Tr::tr("%1 passed, which accepts every open claim."))
            .arg(who);
    case MoveKind::End:
        return state.ending == Ending::Resigned ? Tr::tr("%1 resigned.").arg(who) : Tr::tr("The game was ended.");
    case MoveKind::Hint:
        return Tr::tr("%1 took a hint on mutant %2.").arg(who, mutant);
    case MoveKind::TimeUp:
        break;
    }
    return Tr::tr("Time ran out.");
}

QString reasonFor(const LedgerLine& line) {
    const int mutant = number(line.mutant);
    const int test = number(line.test.value_or(TestId{}));
    const int points = std::abs(line.points);
    switch (line.award) {
    case Award::Arrived:
        return Tr::tr("Mutant %1 gains %2 for surviving its arrival.").arg(mutant).arg(points);
    case Award::Survived:
        return Tr::tr("Mutant %1 gains %2: test %3 executes it and still passes.").arg(mutant).arg(points).arg(test);
    case Award::Kill:
        return Tr::tr("Test %1 kills mutant %2 and gains its %n point(s).", nullptr, points).arg(test).arg(mutant);
    case Award::Untouched:
        return Tr::tr("Test %1 gains %2: mutant %3 had not yet scored against any test.")
            .arg(test)
            .arg(points)
            .arg(mutant);
    case Award::KilledOnArrival:
        return Tr::tr("Test %1 gains %2 for killing mutant %3 on arrival.").arg(test).arg(points).arg(mutant);
    case Award::Disproved:
        return Tr::tr("The attacker gains %1 for disproving the claim; mutant %2 keeps its points.")
            .arg(points)
            .arg(mutant);
    case Award::Forfeit:
        return Tr::tr("Mutant %1 counts as equivalent and loses its %n point(s).", nullptr, points).arg(mutant);
    case Award::ClaimWon:
        break;
    }
    return Tr::tr("The defender gains %1: the claim on mutant %2 stands.").arg(points).arg(mutant);
}

} // namespace

QString sideName(Side side) {
    return side == Side::Attacker ? Tr::tr("Attacker") : Tr::tr("Defender");
}

QString playerName(const Player& player) {
    if (player.kind == PlayerKind::Computer)
        return Tr::tr("Computer");
    return player.name.isEmpty() ? sideName(player.side) : player.name;
}

QString describeMove(const GameRecord& state, std::size_t index) {
    QStringList sentences{headline(state, index)};
    for (const Verdict& verdict : state.moves.at(index).findings.verdicts)
        if (const QString remark = remarkOn(verdict); !remark.isEmpty())
            sentences << remark;
    return sentences.join(' ');
}

QString describe(const LedgerLine& line) {
    return line.side ? reasonFor(line)
                     : Tr::tr("%1 It came with the exercise, so no side scores.").arg(reasonFor(line));
}

QString describeScore(Score score) {
    return Tr::tr("Attacker %1, Defender %2").arg(score.attacker).arg(score.defender);
}

QString describeResult(const GameRecord& state) {
    const auto [low, high] = std::minmax(state.score.attacker, state.score.defender);
    if (!state.winner)
        return Tr::tr("A draw, %1 : %1.").arg(high);
    const QString winner = teamName(state.players, *state.winner);
    if (state.ending == Ending::Resigned)
        return Tr::tr("%1 won by resignation.").arg(winner);
    return Tr::tr("%1 won, %2 : %3.").arg(winner, QString::number(high), QString::number(low));
}

QString describeLines(const Lines& lines) {
    QStringList runs;
    for (std::size_t first = 0, last = 0; first < lines.size(); first = ++last) {
        while (last + 1 < lines.size() && lines[last + 1] == lines[last] + 1)
            ++last;
        runs << (first == last ? QString::number(lines[first]) : QString("%1–%2").arg(lines[first]).arg(lines[last]));
    }
    return runs.join(", ");
}

QString teamName(const std::vector<Player>& players, Side side) {
    QStringList names;
    for (const Player& player : players)
        if (player.side == side && (player.kind == PlayerKind::Person || names.isEmpty()))
            names << playerName(player);
    return names.join(", ");
}

QString pointsSuffix(int points) {
    return points == 0 ? QString() : " · " + Tr::tr("%n point(s)", nullptr, points);
}

QString fateOf(const Mutant& mutant) {
    switch (mutant.state) {
    case MutantState::Alive:
        return Tr::tr("alive");
    case MutantState::Claimed:
        return Tr::tr("claimed");
    case MutantState::Equivalent:
        return Tr::tr("equivalent");
    case MutantState::Proved:
        return Tr::tr("proved different");
    case MutantState::Killed:
        break;
    }
    return Tr::tr("killed by test %1").arg(number(mutant.killer.value()));
}

QString summaryOf(const Mutant& mutant) {
    return Tr::tr("Mutant %1 · %2").arg(QString::number(number(mutant.id)), fateOf(mutant)) +
           pointsSuffix(mutant.points);
}

QString killsOf(const Test& test) {
    QStringList numbers;
    for (const MutantId mutant : test.kills)
        numbers << QString("#%1").arg(number(mutant));
    return numbers.isEmpty() ? Tr::tr("no kills") : Tr::tr("killed %1").arg(numbers.join(", "));
}

QString summaryOf(const Test& test) {
    return Tr::tr("Test %1 · %2").arg(QString::number(number(test.id)), killsOf(test)) + pointsSuffix(test.points);
}

QString ruleLevelName(RuleLevel level) {
    using enum RuleLevel;
    return textFor(level, {{Relaxed, Tr::tr("Relaxed")}, {Moderate, Tr::tr("Moderate")}, {Strict, Tr::tr("Strict")}});
}

QString strengthName(Strength strength) {
    using enum Strength;
    return textFor(strength, {{Easy, Tr::tr("Easy")}, {Normal, Tr::tr("Normal")}, {Hard, Tr::tr("Hard")}});
}

QString libraryName(Library library) {
    return identifierOf(library);
}

} // namespace duel
