#include "engine/board/contents.h"

#include "engine/base/collections.h"
#include "engine/base/tr.h"
#include "engine/board/actions.h"
#include "engine/game/attempt.h"
#include "engine/game/wording.h"

namespace duel {

QString titleOf(const GameView& view) {
    const QString name = view.assignment.title.isEmpty() ? view.subject.name : view.assignment.title;
    if (view.isOver() || view.phase == Phase::Free)
        return name;
    if (view.phase == Phase::LastAnswer)
        return Tr::tr("Last answer · %1").arg(name);
    return Tr::tr("Round %1 of %2 · %3").arg(QString::number(view.round), QString::number(view.options.rounds), name);
}

QString puzzlesVerdict(const GameView& view) {
    const bool hasEnded = isPuzzle(view.options.mode) && view.isOver() && !view.moves.empty();
    return hasEnded ? replyTo(view.moves.back(), view).message : QString();
}

QStringList cellsOf(const Mutant& mutant, const QString& remark) {
    const QString state =
        remark.isEmpty()
            ? fateOf(mutant)
            : (mutant.state == MutantState::Equivalent ? Tr::tr("accepted") : fateOf(mutant)) + " · " + remark;
    return {QString("#%1").arg(number(mutant.id)), state, linesText(mutant.lines),
            Tr::tr("%n pt(s)", nullptr, mutant.points)};
}

QStringList cellsOf(const Test& test) {
    return {QString("#%1").arg(number(test.id)), killsOf(test),
            Tr::tr("reaches %n line(s)", nullptr, static_cast<int>(test.lines.size())),
            Tr::tr("%n pt(s)", nullptr, test.points)};
}

QString ownerRemark(const Mutant& mutant, const GameRecord& view) {
    const bool isOwn =
        view.options.mode == Mode::Melee && !mutant.given && view.player(mutant.player).kind == PlayerKind::Person;
    return isOwn ? Tr::tr("yours") : QString();
}

QString mutantsTitle(const GameRecord& view) {
    return view.mutants.empty() ? Tr::tr("Mutants")
                                : Tr::tr("Mutants: %1 of %2 alive").arg(view.liveMutants()).arg(view.mutants.size());
}

QString testsTitle(const GameRecord& view) {
    return Tr::tr("Tests: %1").arg(view.tests.size());
}

QStringList remarksOnKills(const GameRecord& game, MutantId mutant) {
    QStringList remarks;
    for (const Move& move : game.moves)
        for (const Verdict& verdict : move.findings.verdicts)
            if (verdict.mutant == mutant && kills(verdict.outcome) && !remarkOn(verdict).isEmpty())
                remarks << remarkOn(verdict);
    return remarks;
}

std::pair<QString, QString> testShownWith(const Mutant& mutant) {
    return mutant.proof.isEmpty() ? std::pair(Tr::tr("Witness"), mutant.witness)
                                  : std::pair(Tr::tr("Proof"), mutant.proof);
}

std::vector<PlayerRow> scoreboardOf(const GameView& view, const Tally& tally) {
    const bool isMelee = view.options.mode == Mode::Melee;
    std::vector<const Player*> order = pointersTo(view.players);
    std::ranges::stable_sort(order, {},
                             [&](const Player* each) { return std::pair(each->side, -tally.of(each->id).total()); });
    return transformed(order, [&](const Player* player) {
        const auto [attack, defence, claims] = tally.of(player->id);
        const QString total = QString::number(tally.of(player->id).total());
        return PlayerRow{player->away ? Tr::tr("%1 (away)").arg(playerName(*player)) : playerName(*player),
                         isMelee ? std::nullopt : std::optional(player->side), player->id == view.viewer,
                         isMelee ? QString("%1+%2+%3 = %4").arg(attack).arg(defence).arg(claims).arg(total) : total,
                         Tr::tr("Attack %1, defence %2, claims %3").arg(attack).arg(defence).arg(claims)};
    });
}

ClaimTexts claimTextsOf(const GameView& view, MutantId claim) {
    const Mutant& mutant = view.mutant(claim);
    ClaimTexts texts{.proof = mutant.witness.isEmpty()
                                  ? testTemplate(view.subject, view.options.testLimits)
                                  : TestTemplate{mutant.witness, static_cast<int>(mutant.witness.indexOf("@Test"))}};
    if (isPuzzle(view.options.mode)) {
        texts.title = Tr::tr("The class and its mutant");
        texts.accept = Tr::tr("It is equivalent");
        texts.meaning =
            view.options.answerWithheld
                ? Tr::tr("You answer once, with this button or with a test that kills the mutant, and your teacher "
                         "judges it. A test that does not kill is no answer.")
                : Tr::tr("A teacher's mark counts only your first answer: this button, or a test that kills the "
                         "mutant. A test that does not kill is no answer.");
        return texts;
    }
    texts.title = Tr::tr("The defender claims that mutant %1 is equivalent").arg(number(claim));
    texts.accept = Tr::tr("Accept");
    texts.meaning = Tr::tr(
        "Then no test could tell it from the class. If you accept, it loses its %n point(s) and the defender gains 1.",
        nullptr, mutant.points);
    if (const std::vector<MutantId> claims = claimsToAnswer(view); claims.size() > 1) {
        const auto later = std::ranges::upper_bound(claims, claim);
        texts.next = later == claims.end() ? claims.front() : *later;
        texts.nextCaption = Tr::tr("Next of %1 claims").arg(claims.size());
    }
    return texts;
}

Lines editableLinesOf(const Options& options) {
    Lines lines;
    if (const std::optional<LineSpan>& span = options.editableLines)
        for (int line = span->first; line <= span->last; ++line)
            lines.push_back(line);
    return lines;
}

EditorContext editorContextOf(const GameView& view, CodeKind writing, Side side) {
    EditorContext editing{.writing = writing, .subject = view.subject, .options = view.options};
    if (writing == CodeKind::Mutant) {
        editing.editable = view.options.editableLines;
        editing.mutants = view.mutants;
    } else if (side == Side::Defender) {
        editing.tests = view.tests;
    }
    return editing;
}

} // namespace duel
