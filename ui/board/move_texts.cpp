#include "ui/board/move_texts.h"

#include "engine/game/scoring.h"

namespace duel {
namespace {

QJsonObject hintValues(const HintText& hint) {
    return {{"sentence", withLineBreaks(hint.sentence)},
            {"code", withLineBreaks(hint.code)},
            {"font", codeFont().family()}};
}

QJsonObject moveValues(const GameRecord& view, std::size_t index, const Theme& colours) {
    const MoveText move = moveTextOf(view, index);
    QJsonArray ledger;
    for (const PointsText& line : move.ledger)
        ledger << QJsonObject{{"points", line.points},
                              {"colour", line.side ? colours.of(*line.side).name() : QString()},
                              {"reason", line.reason}};
    return {
        {"headline", move.headline}, {"hint", move.hint ? hintValues(*move.hint) : QJsonValue()}, {"ledger", ledger}};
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
        values << hintValues(hintTextOf(hint));
    return {"hints.html", {{"title", title}, {"hints", values}}};
}

Html messageHtml(const BoardMessage& message) {
    QJsonArray values;
    for (const ComparedValue& value : message.values)
        values << QJsonObject{
            {"label", value.label},
            {"empty", value.empty},
            {"colour", mix(theme().surface, values.isEmpty() ? theme().defender : theme().danger, 0.25F).name()},
            {"before", withLineBreaks(value.before)},
            {"marked", withLineBreaks(value.marked)},
            {"after", withLineBreaks(value.after)}};
    return {values.isEmpty() ? "message_with_code.html" : "mismatch.html",
            {{"message", withLineBreaks(message.text)},
             {"code", withLineBreaks(message.code)},
             {"values", values},
             {"details", withLineBreaks(message.details)},
             {"font", codeFont().family()},
             {"muted", theme().muted.name()}}};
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

} // namespace duel
