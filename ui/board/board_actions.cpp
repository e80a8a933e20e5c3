// The part of `Board` that says what can be done with a mutant or a test.

#include "engine/base/tr.h"
#include "ui/board/board.h"
#include "ui/board/move_texts.h"
#include "ui/board/mutant_badges.h"
#include "ui/board/sources.h"
#include "ui/widgets/fields.h"

#include <QMenu>

namespace duel {

RowActions Board::actionsOf(const Mutant& mutant) {
    const auto viewDiff = [this, id = mutant.id] {
        const Mutant& shown = view().mutant(id);
        reading_->read(summaryOf(shown), makeMutantView(view(), shown));
        setFocus();
    };
    RowActions actions = movesOn(mutant);
    if (!mutant.source.isEmpty())
        actions.insert(actions.begin(),
                       {"view-diff", mutant.proof.isEmpty() ? Tr::tr("View Diff") : Tr::tr("View Proof"), viewDiff});
    return actions;
}

void Board::askToClaim(MutantId mutant) {
    confirmMove(Tr::tr("Claim that no test can tell mutant %1 from the class? If the claim stands, it loses its "
                       "%n point(s) and you gain 1. If the attacker proves you wrong, the attacker gains 1.",
                       nullptr, view().mutant(mutant).points)
                    .arg(number(mutant)),
                Tr::tr("Claim it"), {.kind = MoveKind::Claim, .mutant = mutant});
}

RowActions Board::movesOn(const Mutant& mutant) {
    const MutantId id = mutant.id;
    RowActions actions;
    if (const auto hint = side_ == Side::Defender ? hintAction(mutant) : std::nullopt)
        actions.push_back(*hint);
    if (side_ == Side::Defender && mutant.state == MutantState::Alive && !mutant.given && mutant.player != player_)
        actions.push_back({"claim-equivalent", Tr::tr("Claim Equivalent"), [this, id] { askToClaim(id); }});
    const bool answers = isRoomGame(view().options.mode) ? view().answersFor(player_, mutant) : side_ == Side::Attacker;
    if (answers && mutant.state == MutantState::Claimed)
        actions.push_back({"answer", Tr::tr("Answer"), [this, id] { emit claimChosen(id); }});
    return actions;
}

RowActions Board::actionsOf(const Test& test) {
    if (test.source.isEmpty())
        return {};
    const auto viewTest = [this, test] {
        QPushButton* reuse = nullptr;
        if (side_ == Side::Defender)
            reuse = onClick(named("start-from-test", makeButton(Tr::tr("Start from this test"), Look::Small)),
                            [this, test] {
                                editorFor({})->replaceText(test.source);
                                reading_->stopReading();
                                setFocus();
                            });
        reading_->read(summaryOf(test), makeSourceView(summaryOf(test), test.source), reuse);
        setFocus();
    };
    return {{"view-test", Tr::tr("View Test"), viewTest}};
}

void Board::showLineMenu(int line, const QPoint& position) {
    auto* menu = named("line-menu", new QMenu(this));
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setAccessibleName(Tr::tr("Mutants of line %1").arg(line));
    for (const Mutant& mutant : view().mutants) {
        if (!std::ranges::binary_search(mutant.lines, line))
            continue;
        menu->addSeparator();
        menu->addAction(badgeOf(mutant.state).icon, summaryOf(mutant), this,
                        [this, lines = mutant.lines] { frameLines(lines, Side::Attacker); })
            ->setFont(sizedFont(10, QFont::Bold));
        for (const RowAction& action : actionsOf(mutant))
            menu->addAction(action.caption, this, action.run);
    }
    menu->popup(position);
}

} // namespace duel
