#include "ui/room/teacher/room_form.h"

#include "engine/base/tr.h"
#include "engine/game/option_limits.h"
#include "engine/game/wording.h"
#include "ui/widgets/file_choice.h"

#include <QRandomGenerator>

namespace duel {
namespace {

template <typename Field>
QLayout* titled(const QString& title, Field* field) {
    field->setAccessibleName(title);
    return labelled(field);
}

} // namespace

RoomForm::RoomForm(const std::function<void()>& formatChanged)
    : formats_(
          new ChipBar({formatName(RoomFormat::Teams), formatName(RoomFormat::Melee), formatName(RoomFormat::Alone)},
                      {"teams", "melee", "alone"})),
      explanation_(makeParagraph({})), size_(named("team-size", makeNumber(1, maxSeats, 3))),
      minutes_(named("minutes", makeNumber(0, maxRoomMinutes, 60))),
      hints_(named("hints", new QCheckBox(Tr::tr("Allow hints")))),
      roster_(named("roster", makeField(Tr::tr("Class list"), {}, Tr::tr("Optional")))),
      level_(makeChoice(
          {ruleLevelName(RuleLevel::Relaxed), ruleLevelName(RuleLevel::Moderate), ruleLevelName(RuleLevel::Strict)},
          static_cast<int>(Options().rules))),
      visibility_(makeChoice({Tr::tr("Everybody sees all code"), Tr::tr("The other side's code is hidden")},
                             static_cast<int>(Options().visibility))),
      assertions_(makeNumber(1, maxAssertionLimit, TestLimits().assertions)),
      liveMutants_(makeNumber(1, maxLiveMutantLimit, Options().liveMutantLimit)),
      claimAfter_(makeNumber(0, maxPiecesOfAPlayer, 0)),
      listen_(named("listen", makeField(Tr::tr("Address to listen on"), {}, Tr::tr("All")))),
      port_(named("port", makeNumber(0, std::numeric_limits<quint16>::max(), usualRoomPort))) {
    hints_->setAccessibleName(hints_->text());
    claimAfter_->setSpecialValueText(Tr::tr("Never"));
    port_->setSpecialValueText(Tr::tr("Any free one"));
    QPushButton* chooseRoster = onClick(makeIconButton(Tr::tr("Choose a class list"), "file"), [this] {
        chooseFile(this, Tr::tr("Choose a class list"), Tr::tr("Class lists (*.csv *.txt);;All files (*)"),
                   [this](const QString& file) { roster_->setText(file); });
    });
    QWidget* more =
        makeBox(makeColumn({titled(Tr::tr("What a mutant may change"), level_), titled(Tr::tr("View"), visibility_),
                            titled(Tr::tr("The most assertions in a test"), assertions_),
                            titled(Tr::tr("The most live mutants of a player"), liveMutants_),
                            titled(Tr::tr("Passing tests before the game claims"), claimAfter_), labelled(listen_),
                            titled(Tr::tr("Port"), port_)},
                           10));
    setLayout(
        makeColumn({formats_,
                    explanation_,
                    makeRow({{titled(Tr::tr("Players together"), size_), 1}, {titled(Tr::tr("Minutes"), minutes_), 1}}),
                    hints_,
                    labelled(roster_, {chooseRoster}),
                    named("more-options", makeFold(Tr::tr("More options"), more)),
                    more,
                    {}},
                   12, {14, 10, 12, 10}));
    connect(formats_, &ChipBar::chosen, this, [this, formatChanged] {
        showFormat();
        formatChanged();
    });
    showFormat();
}

void RoomForm::showFormat() {
    const bool alone = format() == RoomFormat::Alone;
    const std::array texts{Tr::tr("Attackers against defenders, all at once, in as many games as the class needs."),
                           Tr::tr("Everybody attacks and defends, against all others in their game."),
                           Tr::tr("Everybody works through puzzles: a lab, homework or an exam.")};
    explanation_->setText(texts.at(formats_->current()));
    size_->setValue(format() == RoomFormat::Melee ? 6 : 3);
    minutes_->setSpecialValueText(alone ? Tr::tr("No limit") : QString());
    minutes_->setMinimum(alone ? 0 : 1);
    minutes_->setValue(alone ? 0 : 60);
    hints_->setEnabled(format() != RoomFormat::Melee);
    for (QWidget* ofGames :
         std::initializer_list<QWidget*>{size_, level_, visibility_, assertions_, liveMutants_, claimAfter_})
        ofGames->setEnabled(!alone);
}

NewRoom RoomForm::room() const {
    return {.format = format(),
            .teamSize = size_->value(),
            .options = {.rules = static_cast<RuleLevel>(level_->currentIndex()),
                        .visibility = static_cast<Visibility>(visibility_->currentIndex()),
                        .timeLimit = minutes_->value() > 0
                                         ? std::optional<Millis>(std::chrono::minutes(minutes_->value()))
                                         : std::nullopt,
                        .testLimits = {assertions_->value()},
                        .seed = QRandomGenerator::global()->generate(),
                        .hotSeatHints = hints_->isChecked(),
                        .liveMutantLimit = liveMutants_->value(),
                        .claimAfter = claimAfter_->value()},
            .roster = pathIn(roster_),
            .address = {listen_->text().trimmed(), static_cast<quint16>(port_->value())}};
}

} // namespace duel
