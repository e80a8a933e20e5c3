#include "ui/lobby/solo_form.h"

#include "engine/base/enum_texts.h"
#include "engine/base/tr.h"
#include "ui/board/story.h"
#include "ui/theme/icons.h"
#include "ui/widgets/widgets.h"

namespace duel {
namespace {

/// How a strength plays when the computer has that side.
QString mannerOf(Strength strength, Side side) {
    using enum Strength;
    if (side == Side::Attacker)
        return textFor(strength, {{Easy, Tr::tr("Plants plain bugs, all over the class.")},
                                  {Normal, Tr::tr("Plants subtle bugs where your coverage is thin.")},
                                  {Hard, Tr::tr("Reads your tests, and plants the bugs that are hardest to find.")}});
    return textFor(strength, {{Easy, Tr::tr("Adds coverage, at times with weak assertions.")},
                              {Normal, Tr::tr("Guesses at the bugs on the lines that you change.")},
                              {Hard, Tr::tr("Reads your mutants, and searches for calls that expose them.")}});
}

} // namespace

SoloForm::SoloForm() : sides_(new ChipBar({Tr::tr("I defend"), Tr::tr("I attack")}, {"solo-defend", "solo-attack"})) {
    sides_->chip(0)->setIcon(colouredIcon(iconNameOf(Side::Defender), theme().defender));
    sides_->chip(1)->setIcon(colouredIcon(iconNameOf(Side::Attacker), theme().attacker));
    QBoxLayout* rows = makeColumn({sides_}, 6);
    for (const Strength strength : {Strength::Easy, Strength::Normal, Strength::Hard}) {
        QPushButton* card = named(nameOf(strength), makeButton({}, Look::Card));
        card->setAccessibleName(strengthName(strength));
        card->setCheckable(true);
        card->setChecked(strength == Options().opponent);
        fixHeight(card, 72);
        QLabel* manner = makeParagraph({}, Type::Caption);
        manner->setObjectName("manner");
        card->setLayout(
            makeColumn({{}, makeLabel(strengthName(strength), Type::Heading), manner, {}}, 1, {14, 4, 10, 4}));
        strengths_.addButton(card, static_cast<int>(strength));
        rows->addWidget(card);
    }
    setLayout(rows);
    connect(sides_, &ChipBar::chosen, this, &SoloForm::showManners);
    showManners();
}

void SoloForm::fix(std::optional<Side> side, std::optional<Strength> strength) {
    if (side) {
        sides_->chip(side == Side::Defender ? 0 : 1)->setChecked(true);
        sides_->hide();
    }
    if (!strength)
        return;
    strengths_.button(static_cast<int>(*strength))->setChecked(true);
    for (QAbstractButton* card : strengths_.buttons())
        card->setVisible(card->isChecked());
}

Mode SoloForm::mode() const {
    return sides_->current() == 0 ? Mode::SoloDefend : Mode::SoloAttack;
}

void SoloForm::showManners() {
    for (QAbstractButton* card : strengths_.buttons()) {
        const QString manner = mannerOf(Strength{strengths_.id(card)}, computerSide(mode()).value());
        card->findChild<QLabel*>("manner")->setText(manner);
        card->setAccessibleDescription(manner);
    }
}

} // namespace duel
