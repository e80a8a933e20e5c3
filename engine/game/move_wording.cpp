// The part of wording.h that tells of moves, points and results.

#include "engine/game/wording.h"

#include "engine/base/tr.h"
#include "engine/game/mismatch.h"
#include "engine/game/scoring.h"

#include <QRegularExpression>

#include <algorithm>

namespace duel {
namespace {

/// The one unnamed person of a game against the computer, or of practice, is addressed as "you". So is the one
/// person of a room's game who plays here.
bool isYou(const GameRecord& game, const Player& player) {
    if (isRoomGame(game.options.mode))
        return player.kind == PlayerKind::Person;
    const auto people = std::ranges::count_if(
        game.players, [&](const Player& each) { return each.side == player.side && each.kind == PlayerKind::Person; });
    return game.options.mode != Mode::HotSeat && player.kind == PlayerKind::Person && people == 1 &&
           player.name.isEmpty();
}

QString nameIn(const GameRecord& game, const Player& player) {
    if (player.kind == PlayerKind::Computer && computerSide(game.options.mode))
        return Tr::tr("Computer (%1)").arg(strengthName(game.options.opponent));
    return playerName(player);
}

/// Picks and fills one of two sentences. The one about another player has the name as its highest placeholder.
class SentenceAbout {
public:
    SentenceAbout(const GameRecord& game, const Player& player)
        : you_(isYou(game, player)), name_(nameIn(game, player)) {}

    template <typename... Values>
    QString operator()(const QString& aboutYou, const QString& aboutOther, const Values&... values) const {
        if constexpr (sizeof...(values) == 0)
            return you_ ? aboutYou : aboutOther.arg(name_);
        else
            return you_ ? aboutYou.arg(values...) : aboutOther.arg(values..., name_);
    }

private:
    bool you_;
    QString name_;
};

QString describeAttack(const Move& move, const SentenceAbout& say) {
    const QString mutant = QString::number(number(move.request.mutant.value()));
    const auto kill = std::ranges::find_if(move.findings.verdicts, kills, &Verdict::outcome);
    if (kill == move.findings.verdicts.end())
        return say(Tr::tr("You planted mutant %1, and it is alive."), Tr::tr("%2 planted mutant %1, and it is alive."),
                   mutant);
    return say(Tr::tr("You planted mutant %1, and test %2 killed it at once."),
               Tr::tr("%3 planted mutant %1, and test %2 killed it at once."), mutant,
               QString::number(number(kill->test)));
}

QString describeDefence(const Move& move, const SentenceAbout& say, const Test& test) {
    const QString id = QString::number(number(test.id));
    QStringList killed;
    for (const MutantId mutant : killedBy(move))
        killed << QString::number(number(mutant));
    const auto count = static_cast<int>(killed.size());
    const QString sentence =
        count == 0
            ? say(Tr::tr("You submitted test %1, which killed no mutant."),
                  Tr::tr("%2 submitted test %1, which killed no mutant."), id)
            : say(Tr::tr("You submitted test %1, which killed mutant(s) %2.", nullptr, count),
                  Tr::tr("%3 submitted test %1, which killed mutant(s) %2.", nullptr, count), id, killed.join(", "));
    return test.fromCoach ? sentence + ' ' + Tr::tr("It is the coach's test.") : sentence;
}

/// As "expected 7, got 5".
QString failureInShort(const QString& thrown) {
    constexpr int longest = 60;
    static const QRegularExpression package(R"(^(\w+\.)+(?=\w))");
    const auto shortened = [](const QString& value) {
        const QString line = QString(value).replace('\n', "\\n");
        return line.isEmpty() ? Tr::tr("an empty text") : line.size() > longest ? line.left(longest) + "…" : line;
    };
    if (const std::optional<Mismatch> mismatch = mismatchIn(thrown))
        return Tr::tr("expected %1, got %2").arg(shortened(mismatch->expected), shortened(mismatch->actual));
    return shortened(thrown.simplified().remove(package));
}

QString headline(const GameRecord& state, std::size_t index) {
    const Move& move = state.moves.at(index);
    if (move.request.kind == MoveKind::TimeUp)
        return Tr::tr("Time ran out.");
    const QString mutant = QString::number(number(move.request.mutant.value_or(MutantId{})));
    if (!state.has(move.request.player))
        return Tr::tr("Tests keep passing on mutant %1, so the game claimed that it is equivalent.").arg(mutant);
    const SentenceAbout say(state, state.player(move.request.player));
    switch (move.request.kind) {
    case MoveKind::Attack:
        return describeAttack(move, say);
    case MoveKind::Defend:
        return describeDefence(move, say, state.testOfMove(index));
    case MoveKind::Claim:
        return say(Tr::tr("You claimed that mutant %1 is equivalent."),
                   Tr::tr("%2 claimed that mutant %1 is equivalent."), mutant);
    case MoveKind::Accept:
        return say(Tr::tr("You accepted that mutant %1 is equivalent."),
                   Tr::tr("%2 accepted that mutant %1 is equivalent."), mutant);
    case MoveKind::Prove:
        return say(Tr::tr("You proved with a test that mutant %1 is different."),
                   Tr::tr("%2 proved with a test that mutant %1 is different."), mutant);
    case MoveKind::Pass:
        return move.ledger.empty() || move.side == Side::Defender
                   ? say(Tr::tr("You passed."), Tr::tr("%1 passed."))
                   : say(Tr::tr("You passed, which accepts every open claim."),
                         Tr::tr("%1 passed, which accepts every open claim."));
    case MoveKind::Hint:
        return say(Tr::tr("You took a hint on mutant %1."), Tr::tr("%2 took a hint on mutant %1."), mutant);
    case MoveKind::End:
    case MoveKind::TimeUp:
        break;
    }
    return state.ending == Ending::Resigned ? say(Tr::tr("You resigned."), Tr::tr("%1 resigned."))
                                            : Tr::tr("The game was ended.");
}

QString describeMelee(const GameRecord& state) {
    Tally tally;
    tally.catchUp(state);
    std::map<int, QStringList> byPoints{{0, {}}};
    for (const Player& player : state.players)
        byPoints[tally.of(player.id).total()] << playerName(player);
    const auto& [points, names] = *byPoints.rbegin();
    if (names.size() != 1)
        return Tr::tr("A draw at the top, with %n point(s).", nullptr, points);
    return Tr::tr("%1 won, with %n point(s).", nullptr, points).arg(names.front());
}

QString causeOf(const LedgerLine& line) {
    const int mutant = number(line.mutant);
    const int test = number(line.test.value_or(TestId{}));
    switch (line.award) {
    case Award::Arrived:
        return Tr::tr("Mutant %1 survived the tests so far").arg(mutant);
    case Award::Survived:
        return Tr::tr("Test %1 ran mutant %2 and still passed").arg(test).arg(mutant);
    case Award::Waited:
        return Tr::tr("Mutant %1 waited: the defender ran no live mutant").arg(mutant);
    case Award::Kill:
        return Tr::tr("Test %1 killed mutant %2").arg(test).arg(mutant);
    case Award::Untouched:
        return Tr::tr("First test to reach mutant %1").arg(mutant);
    case Award::KilledOnArrival:
        return Tr::tr("Test %1 killed mutant %2 on arrival").arg(test).arg(mutant);
    case Award::Disproved:
        return Tr::tr("The claim on mutant %1 was wrong").arg(mutant);
    case Award::Forfeit:
        return Tr::tr("Mutant %1 counts as equivalent and loses its points").arg(mutant);
    case Award::ClaimWon:
        break;
    }
    return Tr::tr("The claim on mutant %1 stands").arg(mutant);
}

} // namespace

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
    case Outcome::Failed:
        if (!verdict.failure.isEmpty())
            return Tr::tr("On mutant %1: %2.")
                .arg(QString::number(number(verdict.mutant)), failureInShort(verdict.failure));
        break;
    case Outcome::Survived:
        break;
    }
    return {};
}

QString describeMove(const GameRecord& state, std::size_t index) {
    QStringList sentences{headline(state, index)};
    for (const Verdict& verdict : state.moves.at(index).findings.verdicts)
        if (const QString remark = remarkOn(verdict); !remark.isEmpty())
            sentences << remark;
    return sentences.join(' ');
}

QString signedPoints(int points) {
    return (points < 0 ? "−" : "+") + QString::number(std::abs(points));
}

QString reasonFor(const LedgerLine& line) {
    if (!line.side && line.award == Award::ClaimWon)
        return Tr::tr("%1 (the game raised it, so no side scores)").arg(causeOf(line));
    return line.side ? causeOf(line) : Tr::tr("%1 (it came with the exercise, so no side scores)").arg(causeOf(line));
}

QString describe(const LedgerLine& line) {
    return signedPoints(line.points) + ' ' + reasonFor(line);
}

bool isYourSide(const GameRecord& game, Side side) {
    return computerSide(game.options.mode) && isYou(game, game.playerOn(side));
}

QString labelOf(const GameRecord& game, Side side) {
    if (isYourSide(game, side))
        return Tr::tr("You");
    return side == computerSide(game.options.mode) ? nameIn(game, game.playerOn(side)) : teamName(game.players, side);
}

QString describeResult(const GameRecord& state) {
    if (state.options.mode == Mode::Melee)
        return describeMelee(state);
    const auto [low, high] = std::minmax(state.score.attacker, state.score.defender);
    if (!state.winner)
        return Tr::tr("A draw, %1 : %1.").arg(high);
    const QString winner = labelOf(state, *state.winner);
    if (state.ending == Ending::Resigned)
        return Tr::tr("%1 won by resignation.").arg(winner);
    if (isYourSide(state, *state.winner))
        return Tr::tr("You won, %1 : %2.").arg(high).arg(low);
    return Tr::tr("%1 won, %2 : %3.").arg(winner, QString::number(high), QString::number(low));
}

} // namespace duel
