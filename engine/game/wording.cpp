#include "engine/game/wording.h"

#include "engine/base/enum_texts.h"
#include "engine/base/tr.h"

#include <algorithm>

namespace duel {

QString sideName(Side side) {
    return side == Side::Attacker ? Tr::tr("Attacker") : Tr::tr("Defender");
}

QString playerName(const Player& player) {
    if (player.kind == PlayerKind::Computer)
        return Tr::tr("Computer");
    return player.name.isEmpty() ? sideName(player.side) : player.name;
}

QString describeScore(Score score) {
    return Tr::tr("Attacker %1, Defender %2").arg(score.attacker).arg(score.defender);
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

QString linesText(const Lines& lines) {
    if (lines.empty())
        return Tr::tr("no line");
    return Tr::tr("line(s) %1", nullptr, static_cast<int>(lines.size())).arg(describeLines(lines));
}

QString teamName(const std::vector<Player>& players, Side side) {
    QStringList names;
    for (const Player& player : players)
        if (player.side == side && (player.kind != PlayerKind::Computer || names.isEmpty()))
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
           pointsSuffix(mutant.points) +
           (mutant.model.isEmpty() ? QString() : " · " + Tr::tr("proposed by %1").arg(mutant.model));
}

QString killsOf(const Test& test) {
    QStringList numbers;
    for (const MutantId mutant : test.kills)
        numbers << QString("#%1").arg(number(mutant));
    const QString text = numbers.isEmpty() ? Tr::tr("no kills") : Tr::tr("killed %1").arg(numbers.join(", "));
    return test.fromCoach ? text + " · " + Tr::tr("the coach's test") : text;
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
