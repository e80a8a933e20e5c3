#include "ui/authoring/tabs/settings_tab.h"

#include "engine/base/tr.h"
#include "engine/game/option_limits.h"
#include "ui/authoring/document/exercise_edits.h"
#include "ui/authoring/tabs/text_tab.h"
#include "ui/board/move_texts.h"
#include "ui/widgets/fields.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QRegularExpressionValidator>

namespace duel {
namespace {

/// Drops what only the old kind can have.
void changeKind(Exercise& exercise, ExerciseKind kind) {
    exercise.kind = kind;
    exercise.editableLines.reset();
    exercise.equivalent = false;
    exercise.answer = AnswerAccess::HandedOut;
    const FixedOptions& old = exercise.options;
    exercise.options = {old.rules, old.view, old.assertions, old.calls, old.libraries, old.java};
}

} // namespace

QStringList kindNames() {
    using enum ExerciseKind;
    return {kindName(Defender), kindName(Attacker), kindName(Equivalence), kindName(Match)};
}

SettingsTab::SettingsTab(const AuthoringContext& authoring, const Exercise& exercise)
    : ExerciseTab(authoring, exercise), form_(new QFormLayout) {
    form_->setContentsMargins(16, 10, 16, 10);
    form_->setHorizontalSpacing(16);
    form_->setVerticalSpacing(6);
    addIdentity();
    if (exercise.kind == ExerciseKind::Attacker)
        addEditableLines();
    if (exercise.kind == ExerciseKind::Equivalence)
        addAnswer();
    if (exercise.kind == ExerciseKind::Match)
        addMatchOptions();
    addRules();
    setLayout(makeColumn({new Card(Tr::tr("Settings"), makeScrolled(makeBox(form_)))}));
}

void SettingsTab::addRow(const QString& name, QWidget* field, const QString& meaning) {
    field->setAccessibleName(name);
    field->setAccessibleDescription(meaning);
    fixWidth(field, 300);
    form_->addRow(name, makeRow({field, {makeParagraph(meaning, Type::Caption, Qt::AlignVCenter), 1}}, 14));
}

QString SettingsTab::openText(const QString& usual) const {
    return exercise().isPuzzle() ? Tr::tr("Default: %1").arg(usual) : Tr::tr("The player chooses");
}

template <typename Value>
QWidget* SettingsTab::addChoice(const QString& name, std::optional<Value> FixedOptions::*option,
                                const QStringList& choices, const QString& open, const QString& meaning) {
    const std::optional<Value> value = exercise().options.*option;
    QComboBox* box = makeChoice(QStringList{open} + choices, value ? static_cast<int>(*value) + 1 : 0);
    addRow(name, box, meaning);
    connect(box, &QComboBox::currentIndexChanged, this, [this, option](int index) {
        edit([&](Exercise& each) {
            each.options.*option = index == 0 ? std::nullopt : std::optional(static_cast<Value>(index - 1));
        });
    });
    return box;
}

QWidget* SettingsTab::addNumber(const QString& name, std::optional<int> FixedOptions::*option, int most, int usual,
                                const QString& meaning) {
    QSpinBox* box = makeNumber(0, most, (exercise().options.*option).value_or(0));
    box->setSpecialValueText(openText(QString::number(usual)));
    addRow(name, box, meaning);
    connect(box, &QSpinBox::valueChanged, this, [this, option](int value) {
        edit([&](Exercise& each) { each.options.*option = value == 0 ? std::nullopt : std::optional(value); });
    });
    return box;
}

void SettingsTab::addIdentity() {
    QComboBox* kind = makeChoice(kindNames(), static_cast<int>(exercise().kind));
    addRow(Tr::tr("Kind"), kind, Tr::tr("Mutants, tests and texts stay when it changes."));
    setFocusProxy(kind);
    connect(kind, &QComboBox::currentIndexChanged, this,
            [this](int index) { reshape([index](Exercise& each) { changeKind(each, ExerciseKind{index}); }); });

    QStringList taken;
    for (const Exercise* other : authoring().document.pack().exercises())
        taken << other->name;
    addRow(Tr::tr("Name"),
           named("name", makeNameField(authoring(), {}, exercise().name, {}, taken,
                                       [this](const QString& name) {
                                           authoring().document.reshape(
                                               ofExercise(opened().name, [name](Exercise& each) { each.name = name; }),
                                               PackPlace{.exercise = name});
                                       })),
           Tr::tr("Of its folder. Students' progress is kept under it."));
}

void SettingsTab::addAnswer() {
    const int known = exercise().equivalent ? 1 : 0;
    QComboBox* answer =
        makeChoice({Tr::tr("It is different"), Tr::tr("It is equivalent")}, exercise().lacksAnswer() ? -1 : known);
    addRow(Tr::tr("Answer"), answer, Tr::tr("A grade counts only a student's first answer."));
    QComboBox* access =
        makeChoice({Tr::tr("Handed out"), Tr::tr("Withheld until grading")}, exercise().withholdsAnswer() ? 1 : 0);
    access->setEnabled(!exercise().lacksAnswer());
    addRow(Tr::tr("For students"), named("answer-access", access),
           Tr::tr("If it is withheld, so are the hints and the explanation, and students answer once."));
    connect(answer, &QComboBox::currentIndexChanged, this, [this, access](int index) {
        edit([index](Exercise& each) { setAnswer(each, index == 1); });
        access->setEnabled(true);
    });
    connect(access, &QComboBox::currentIndexChanged, this, [this](int index) {
        edit([index](Exercise& each) { each.answer = index == 1 ? AnswerAccess::Withheld : AnswerAccess::HandedOut; });
    });
}

void SettingsTab::addEditableLines() {
    const auto last = static_cast<int>(exercise().classUnderTest.source.trimmed().count('\n')) + 1;
    const LineSpan span = exercise().editableLines.value_or(LineSpan{1, last});
    QSpinBox* from = makeNumber(1, std::max(last, span.last), span.first);
    QSpinBox* to = makeNumber(1, std::max(last, span.last), span.last);
    from->setAccessibleName(Tr::tr("First editable line"));
    named("last-editable-line", to)->setAccessibleName(Tr::tr("Last editable line"));
    addRow(Tr::tr("Editable lines"), makeBox(makeRow({{from, 1}, makeLabel(Tr::tr("to")), {to, 1}})),
           Tr::tr("Where students may plant their bug."));
    for (const QSpinBox* box : {from, to})
        connect(box, &QSpinBox::valueChanged, this, [this, from, to, last] {
            const LineSpan chosen{std::min(from->value(), to->value()), std::max(from->value(), to->value())};
            edit([&](Exercise& each) {
                each.editableLines = chosen == LineSpan{1, last} ? std::nullopt : std::optional(chosen);
            });
        });
}

void SettingsTab::addMatchOptions() {
    const QString open = openText({});
    named("student-side",
          addChoice(Tr::tr("Student's side"), &FixedOptions::side, {Tr::tr("Attacker"), Tr::tr("Defender")}, open,
                    Tr::tr("With a side, the computer plays the other.")));
    addChoice(Tr::tr("Opponent"), &FixedOptions::opponent,
              {strengthName(Strength::Easy), strengthName(Strength::Normal), strengthName(Strength::Hard)}, open,
              Tr::tr("How well the computer plays."));
    named("rounds", addNumber(Tr::tr("Rounds"), &FixedOptions::rounds, maxRounds, Options().rounds,
                              Tr::tr("A round is one mutant and one test.")));
    addChoice(Tr::tr("Coach"), &FixedOptions::coach, {Tr::tr("Gives no hints"), Tr::tr("Gives hints")},
              Tr::tr("As in any game"), Tr::tr("The computer's hints on mutants. Yours are always there."));

    const std::optional<quint32> fixed = exercise().options.seed;
    QLineEdit* seed = makeField({}, fixed ? QString::number(*fixed) : QString(), Tr::tr("A new one for each game"));
    seed->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{0,9}"), seed));
    addRow(Tr::tr("Seed"), seed, Tr::tr("With a seed, the computer answers the same moves in the same way."));
    connect(seed, &QLineEdit::textChanged, this, [this](const QString& text) {
        edit([&](Exercise& each) { each.options.seed = text.isEmpty() ? std::nullopt : std::optional(text.toUInt()); });
    });
}

void SettingsTab::addRules() {
    using enum RuleLevel;
    addChoice(Tr::tr("Rule level"), &FixedOptions::rules,
              {ruleLevelName(Relaxed), ruleLevelName(Moderate), ruleLevelName(Strict)},
              openText(ruleLevelName(Options().rules)), Tr::tr("How much a student's mutant may change."));
    named("view",
          addChoice(Tr::tr("View"), &FixedOptions::view, {Tr::tr("Open"), Tr::tr("Hidden")}, openText(Tr::tr("Hidden")),
                    Tr::tr("Whether students see the code of the mutants or tests that they are up against.")));
    addNumber(Tr::tr("Assertion limit"), &FixedOptions::assertions, maxAssertionLimit, TestLimits().assertions,
              Tr::tr("The most assertions that a student's test may have."));
    addNumber(Tr::tr("Call limit"), &FixedOptions::calls, maxCallLimit, TestLimits().calls,
              Tr::tr("The most calls that it may make into the class."));

    auto* boxes = new QGridLayout;
    boxes->setContentsMargins({});
    const std::vector<Library> all = TestLimits().libraries;
    for (const Library library : all) {
        auto* box = new QCheckBox(libraryName(library));
        box->setChecked(std::ranges::count(exercise().options.libraries.value_or(all), library) > 0);
        boxes->addWidget(box, static_cast<int>(library) / 2, static_cast<int>(library) % 2);
        connect(box, &QCheckBox::toggled, this, [this, library, all](bool allowed) {
            std::vector<Library> chosen = exercise().options.libraries.value_or(all);
            std::erase(chosen, library);
            if (allowed)
                chosen.insert(std::ranges::upper_bound(chosen, library), library);
            edit(
                [&](Exercise& each) { each.options.libraries = chosen == all ? std::nullopt : std::optional(chosen); });
        });
    }
    addRow(Tr::tr("Libraries"), makeBox(boxes), Tr::tr("What a test may use besides JUnit."));

    QSpinBox* java = makeNumber(oldestJava - 1, newestJava, exercise().options.java.value_or(oldestJava - 1));
    java->setSpecialValueText(Tr::tr("The oldest that compiles the class"));
    addRow(Tr::tr("Java level"), java,
           Tr::tr("What the class, mutants and tests may use. Students need a JDK that new."));
    connect(java, &QSpinBox::valueChanged, this, [this](int level) {
        edit([&](Exercise& each) { each.options.java = level < oldestJava ? std::nullopt : std::optional(level); });
    });
}

} // namespace duel
