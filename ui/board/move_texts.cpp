#include "ui/board/move_texts.h"

#include "engine/game/scoring.h"

namespace duel {
namespace {

/// Its sentence, and any code below it.
QJsonObject hintValues(const QString& hint) {
    QString code = codeOfHint(hint);
    // Of a test class, the method's statements are all that is worth reading.
    if (const qsizetype method = code.indexOf("@Test"); method >= 0)
        code = code.mid(method).section("{\n", 1).section("\n    }\n}", 0, 0).replace("\n        ", "\n").trimmed();
    return {{"sentence", withLineBreaks(hint.section("\n\n", 0, 0))},
            {"code", withLineBreaks(code)},
            {"font", codeFont().family()}};
}

QJsonObject moveValues(const GameRecord& view, std::size_t index, const Theme& colours) {
    const Move& move = view.moves.at(index);
    QJsonArray ledger;
    for (const LedgerLine& line : move.ledger)
        ledger << QJsonObject{{"points", signedPoints(line.points)},
                              {"colour", line.side ? colours.of(*line.side).name() : QString()},
                              {"reason", reasonFor(line)}};
    const bool hasHint = move.request.kind == MoveKind::Hint && !move.request.source.isEmpty();
    return {{"headline", describeMove(view, index)},
            {"hint", hasHint ? hintValues(move.request.source) : QJsonValue()},
            {"ledger", ledger}};
}

} // namespace

Html movesHtml(const GameRecord& view, std::size_t first, const Theme& colours, const QString& advice,
               std::optional<std::size_t> end) {
    QJsonArray moves;
    for (std::size_t index = first; index < end.value_or(view.moves.size()); ++index)
        moves << moveValues(view, index, colours);
    return {"moves.html", {{"moves", moves}, {"advice", advice}}};
}

QString summaryOfMoves(const GameRecord& view, std::size_t first) {
    std::size_t shown = view.moves.size() - 1;
    for (std::size_t index = first; index < view.moves.size(); ++index)
        if (!killedBy(view.moves[index]).empty())
            shown = index;
    return describeMove(view, shown);
}

Html hintsHtml(const QStringList& hints, const QString& title) {
    QJsonArray values;
    for (const QString& hint : hints)
        values << hintValues(hint);
    return {"hints.html", {{"title", title}, {"hints", values}}};
}

QString codeOfHint(const QString& hint) {
    return hint.section("\n\n", 1);
}

Html timelineHtml(const GameRecord& view) {
    const Theme& colours = theme();
    const std::vector<Score> scores = scoresOf(view);
    QJsonArray rows;
    for (const Move& move : view.moves)
        rows << QJsonObject{{"number", rows.size() + 1},
                            {"side", colours.of(move.side).name()},
                            {"background", mix(colours.surface, colours.of(move.side), 0.07F).name()},
                            {"moves", moveValues(view, rows.size(), colours)},
                            {"advice", QString()},
                            {"score", toJson(scores[rows.size() + 1])}};
    return {"timeline.html",
            {{"rows", rows},
             {"placeholder", Tr::tr("Each move will appear here, with the reason for every point.")},
             {"muted", colours.muted.name()},
             {"attacker", colours.attacker.name()},
             {"defender", colours.defender.name()}}};
}

std::size_t lastTurnStart(const GameRecord& view) {
    std::size_t first = view.moves.size();
    while (first > 0 && view.moves[first - 1].side == view.moves.back().side)
        --first;
    return first;
}

QString linesText(const Lines& lines) {
    if (lines.empty())
        return Tr::tr("no line");
    return Tr::tr("line(s) %1", nullptr, static_cast<int>(lines.size())).arg(describeLines(lines));
}

} // namespace duel
