#include "engine/board/long_texts.h"

#include "engine/base/files.h"
#include "engine/base/language.h"
#include "engine/base/phrases.h"
#include "engine/game/wording.h"

namespace duel {
namespace {

QString modeMarkdown(const Options& options) {
    if (options.mode == Mode::Practice)
        return Tr::tr("**Practice**, with no turns");
    if (isRoomGame(options.mode))
        return (options.mode == Mode::Teams
                    ? Tr::tr("**Teams** in a room, with at most %1 live mutants for each player")
                    : Tr::tr("**A melee** in a room, with at most %1 live mutants for each player"))
            .arg(options.liveMutantLimit);
    if (options.mode == Mode::HotSeat)
        return Tr::tr("**Two players**, %n round(s)", nullptr, options.rounds);
    return Tr::tr("**Against the computer** on %1, %n round(s)", nullptr, options.rounds)
        .arg(strengthName(options.opponent));
}

QString optionsMarkdown(const Options& options) {
    QStringList libraries{"JUnit"};
    for (const Library library : options.testLimits.libraries)
        libraries << libraryName(library);
    QStringList facts{
        modeMarkdown(options), Tr::tr("Mutants follow the **%1** rule level").arg(ruleLevelName(options.rules)),
        Tr::tr("A test has at most **%n assertion(s)**", nullptr, options.testLimits.assertions) +
            Tr::tr(" and **%n call(s)**, and may use %1", nullptr, options.testLimits.calls).arg(libraries.join(", ")),
        options.visibility == Visibility::Hidden ? Tr::tr("The view is **hidden**: neither side sees the other's code")
                                                 : Tr::tr("The view is **open**: both sides see mutants and tests")};
    if (options.timeLimit)
        facts << Tr::tr("The time limit is **%1**").arg(clockText(*options.timeLimit));
    if (options.witnessRequired)
        facts << Tr::tr("Each mutant needs a **witness**: a test that kills it");
    return "# " + Tr::tr("This game") + "\n\n- " + facts.join("\n- ") + "\n\n";
}

} // namespace

QString ExerciseTexts::nextHintCaption() const {
    return Tr::tr("Hint %1 of %2").arg(hints.size() + 1).arg(hints.size() + hintsLeft);
}

QStringList partsOf(const ExerciseTexts& texts) {
    const auto headed = [](const QString& heading, const QString& text) -> QString {
        return "#### " + heading + "\n\n" + text;
    };
    QStringList parts{texts.task};
    for (const QString& hint : texts.hints)
        parts << headed(Tr::tr("Hint %1").arg(parts.size()), hint);
    if (!texts.explanation.isEmpty())
        parts << headed(Tr::tr("The idea behind it"), texts.explanation);
    return parts;
}

QString rulesMarkdown(const std::optional<Options>& options) {
    return (options ? optionsMarkdown(*options) : QString()) +
           QString::fromUtf8(contentsOfFile(translatedFile(":/rules.md")));
}

} // namespace duel
