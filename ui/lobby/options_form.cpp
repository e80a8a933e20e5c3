#include "ui/lobby/options_form.h"

#include "engine/base/enum_texts.h"
#include "engine/base/tr.h"
#include "engine/game/option_limits.h"
#include "ui/board/move_texts.h"
#include "ui/theme/icons.h"
#include "ui/widgets/fields.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QRandomGenerator>

namespace duel {
namespace {

QStringList namesIn(const QLineEdit& field) {
    QStringList names;
    for (const QString& name : field.text().split(','))
        if (!name.trimmed().isEmpty())
            names << name.simplified();
    return names;
}

/// How a strength plays when the computer has that side.
QString descriptionOf(Strength strength, Side side) {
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

/// The side that a person takes against the computer, and the computer's strength.
class SoloForm : public QWidget {
public:
    SoloForm() : sides_(new ChipBar({Tr::tr("I defend"), Tr::tr("I attack")}, {"solo-defend", "solo-attack"})) {
        sides_->chip(0)->setIcon(colouredIcon(iconNameOf(Side::Defender), theme().defender));
        sides_->chip(1)->setIcon(colouredIcon(iconNameOf(Side::Attacker), theme().attacker));
        QBoxLayout* rows = makeColumn({sides_}, 6);
        for (const Strength strength : {Strength::Easy, Strength::Normal, Strength::Hard}) {
            QPushButton* card = named(nameOf(strength), makeButton({}, Look::Card));
            card->setAccessibleName(strengthName(strength));
            card->setCheckable(true);
            card->setChecked(strength == Options().opponent);
            fixHeight(card, 72);
            QLabel* description = makeParagraph({}, Type::Caption);
            description->setObjectName("description");
            card->setLayout(
                makeColumn({{}, makeLabel(strengthName(strength), Type::Heading), description, {}}, 1, {14, 4, 10, 4}));
            strengths_.addButton(card, static_cast<int>(strength));
            rows->addWidget(card);
        }
        setLayout(rows);
        connect(sides_, &ChipBar::chosen, this, &SoloForm::showDescriptions);
        showDescriptions();
    }

    void choose(Mode mode, Strength strength) {
        sides_->chip(mode == Mode::SoloAttack ? 1 : 0)->setChecked(true);
        strengths_.button(static_cast<int>(strength))->setChecked(true);
    }

    /// Leaves no choice of what is given.
    void fix(std::optional<Side> side, std::optional<Strength> strength) {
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

    Mode mode() const { return sides_->current() == 0 ? Mode::SoloDefend : Mode::SoloAttack; }

    Strength strength() const { return Strength{strengths_.checkedId()}; }

private:
    void showDescriptions() {
        for (QAbstractButton* card : strengths_.buttons()) {
            const QString description = descriptionOf(Strength{strengths_.id(card)}, computerSide(mode()).value());
            card->findChild<QLabel*>("description")->setText(description);
            card->setAccessibleDescription(description);
        }
    }

    ChipBar* sides_;
    QButtonGroup strengths_;
};

OptionsForm::OptionsForm()
    : modes_(new ChipBar({Tr::tr("Computer"), Tr::tr("Two players"), Tr::tr("Practice")},
                         {"solo", "two-players", "practice"})),
      explanation_(makeParagraph({})), solo_(new SoloForm), attackers_(new QLineEdit), defenders_(new QLineEdit),
      details_(new QFormLayout), rounds_(makeNumber(1, maxRounds, Options().rounds)),
      minutes_(makeNumber(0, maxGameMinutes, 0)),
      level_(makeChoice(
          {ruleLevelName(RuleLevel::Relaxed), ruleLevelName(RuleLevel::Moderate), ruleLevelName(RuleLevel::Strict)},
          static_cast<int>(Options().rules))),
      visibility_(makeChoice({Tr::tr("Open"), Tr::tr("Hidden")}, static_cast<int>(Options().visibility))),
      witness_(new QCheckBox(Tr::tr("Witness required"))), hints_(new QCheckBox(Tr::tr("Allow hints"))),
      assertions_(makeNumber(1, maxAssertionLimit, TestLimits().assertions)),
      calls_(makeNumber(1, maxCallLimit, TestLimits().calls)) {
    players_ = makePlayers();
    QWidget* details = makeDetails();
    QPushButton* fold = named("options", makeFold(Tr::tr("Options"), details));
    setLayout(
        makeColumn({modes_, explanation_, solo_, players_, makeRow({fold, {}}), details, {}}, 10, {14, 10, 14, 10}));
    connect(modes_, &ChipBar::chosen, this, &OptionsForm::showMode);
    connect(visibility_, &QComboBox::activated, this, [this] { viewPicked_ = true; });
    showMode();
}

QWidget* OptionsForm::makePlayers() {
    const auto nameRow = [](QLineEdit* field, Side side, const QString& name) {
        field->setAccessibleName(name);
        field->setPlaceholderText(name);
        field->setMaxLength(120);
        return makeRow({makePicture(colouredIcon(iconNameOf(side), theme().of(side)), 24), field});
    };
    return makeBox(makeColumn({nameRow(named("attacker-name", attackers_), Side::Attacker, Tr::tr("Attacker's name")),
                               nameRow(named("defender-name", defenders_), Side::Defender, Tr::tr("Defender's name")),
                               makeParagraph(Tr::tr("For a team, put commas between names."), Type::Caption)},
                              6));
}

QWidget* OptionsForm::makeDetails() {
    minutes_->setSpecialValueText(Tr::tr("None"));
    minutes_->setSuffix(Tr::tr(" min"));
    witness_->setToolTip(Tr::tr("The attacker hands in a killing test with each mutant."));
    const auto add = [this](const QString& name, QWidget* field, const QString& hint) {
        field->setAccessibleName(name);
        field->setToolTip(hint);
        details_->addRow(name, field);
    };
    details_->setContentsMargins({});
    details_->setVerticalSpacing(5);
    add(Tr::tr("Rounds"), named("rounds", rounds_), Tr::tr("A round is one mutant and one test."));
    add(Tr::tr("Time limit"), named("time-limit", minutes_),
        Tr::tr("For the whole game. The clock stops between turns."));
    add(Tr::tr("Rule level"), named("rule-level", level_), Tr::tr("How much a mutant may change."));
    add(Tr::tr("View"), named("view", visibility_), Tr::tr("Whether each side sees the other's code."));
    add(Tr::tr("Assertion limit"), assertions_, Tr::tr("The most assertions that a test may have."));
    add(Tr::tr("Call limit"), calls_, Tr::tr("The most calls that a test may make into the class."));
    auto* libraries = new QGridLayout;
    for (const Library library : TestLimits().libraries) {
        auto* box = new QCheckBox(libraryName(library));
        box->setChecked(true);
        libraries->addWidget(box, static_cast<int>(library) / 2, static_cast<int>(library) % 2);
        libraries_[library] = box;
    }
    details_->addRow(libraries);
    details_->addRow(witness_);
    details_->addRow(hints_);
    return makeBox(details_);
}

void OptionsForm::setMode(Mode mode) {
    modes_->chip(computerSide(mode) ? 0 : mode == Mode::HotSeat ? 1 : 2)->setChecked(true);
}

void OptionsForm::restore(const Options& options, bool viewPicked) {
    solo_->choose(options.mode, options.opponent);
    rounds_->setValue(options.rounds);
    minutes_->setValue(static_cast<int>(options.timeLimit.value_or(Millis()) / std::chrono::minutes(1)));
    level_->setCurrentIndex(static_cast<int>(options.rules));
    viewPicked_ = viewPicked;
    visibility_->setCurrentIndex(static_cast<int>(options.visibility));
    witness_->setChecked(options.witnessRequired);
    hints_->setChecked(options.hotSeatHints);
    assertions_->setValue(options.testLimits.assertions);
    calls_->setValue(options.testLimits.calls);
    for (const auto& [library, box] : libraries_)
        box->setChecked(std::ranges::count(options.testLimits.libraries, library) > 0);
    showMode();
}

void OptionsForm::fix(const FixedOptions& fixed) {
    const auto lock = [](QWidget* field) {
        field->setEnabled(false);
        field->setToolTip(Tr::tr("The exercise has fixed this."));
    };
    for (const auto& [box, value] :
         {std::pair{rounds_, fixed.rounds}, {assertions_, fixed.assertions}, {calls_, fixed.calls}}) {
        if (value) {
            box->setRange(*value, *value);
            lock(box);
        }
    }
    if (fixed.rules) {
        level_->setCurrentIndex(static_cast<int>(*fixed.rules));
        lock(level_);
    }
    if (fixed.view) {
        viewPicked_ = true;
        visibility_->setCurrentIndex(static_cast<int>(*fixed.view));
        lock(visibility_);
    }
    if (fixed.coach) {
        hints_->setChecked(*fixed.coach);
        lock(hints_);
    }
    for (const auto& [library, box] : libraries_) {
        if (fixed.libraries) {
            box->setChecked(std::ranges::count(*fixed.libraries, library) > 0);
            lock(box);
        }
    }
    solo_->fix(fixed.side, fixed.opponent);
    if (!fixed.side)
        return;
    modes_->hide();
    const QString side = fixed.side == Side::Defender ? Tr::tr("You defend, and the computer attacks.")
                                                      : Tr::tr("You attack, and the computer defends.");
    explanation_->setText(fixed.rounds ? side + ' ' + Tr::tr("The game has %n round(s).", nullptr, *fixed.rounds)
                                       : side);
}

void OptionsForm::setSoloView(Visibility view) {
    soloView_ = view;
    showMode();
}

Mode OptionsForm::mode() const {
    return std::array{solo_->mode(), Mode::HotSeat, Mode::Practice}.at(modes_->current());
}

void OptionsForm::showMode() {
    const bool solo = computerSide(mode()).has_value();
    const bool hotSeat = mode() == Mode::HotSeat;
    if (!viewPicked_)
        visibility_->setCurrentIndex(static_cast<int>(solo ? soloView_ : Options().visibility));
    explanation_->setText(QStringList{Tr::tr("Pick your side, and how well the computer plays."),
                                      Tr::tr("Take turns at this keyboard."),
                                      Tr::tr("Play both sides, in any order, until you end the game.")}
                              .at(modes_->current()));
    solo_->setVisible(solo);
    players_->setVisible(hotSeat);
    details_->setRowVisible(rounds_, solo || hotSeat);
    details_->setRowVisible(hints_, hotSeat);
}

Options OptionsForm::options() const {
    Options options{.mode = mode(),
                    .rules = RuleLevel{level_->currentIndex()},
                    .visibility = Visibility{visibility_->currentIndex()},
                    .rounds = rounds_->value(),
                    .witnessRequired = witness_->isChecked(),
                    .testLimits = {assertions_->value(), calls_->value(), {}},
                    .seed = QRandomGenerator::global()->generate(),
                    .opponent = solo_->strength()};
    if (minutes_->value() > 0)
        options.timeLimit = std::chrono::minutes(minutes_->value());
    for (const auto& [library, box] : libraries_)
        if (box->isChecked())
            options.testLimits.libraries.push_back(library);
    options.hotSeatHints = options.mode == Mode::HotSeat && hints_->isChecked();
    return options;
}

TeamNames OptionsForm::names() const {
    return mode() == Mode::HotSeat ? TeamNames{namesIn(*attackers_), namesIn(*defenders_)} : TeamNames();
}

} // namespace duel
