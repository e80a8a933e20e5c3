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
    RowActions actions;
    for (const MutantAction action : actionsOn(mutant, view(), side_))
        actions.push_back(
            {nameOf(action), captionOf(action), [this, action, id = mutant.id] { carryOut(action, id); }});
    return actions;
}

void Board::carryOut(MutantAction action, MutantId mutant) {
    switch (action) {
    case MutantAction::ViewDiff:
    case MutantAction::ViewProof:
        reading_->read(summaryOf(view().mutant(mutant)), makeMutantView(view(), view().mutant(mutant)));
        return setFocus();
    case MutantAction::Hint:
        return showHintsOrAsk(mutant);
    case MutantAction::ClaimEquivalent:
        return submit([mutant] { return Request{.kind = MoveKind::Claim, .mutant = mutant}; });
    case MutantAction::Answer:
        emit claimChosen(mutant);
    }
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
