#include "engine/room/browser/answers.h"

#include "engine/base/collections.h"
#include "engine/base/markdown_html.h"
#include "engine/game/wording.h"
#include "engine/java/code_diff.h"
#include "engine/room/browser/editor_answers.h"

#include <QDir>
#include <QMimeDatabase>

namespace duel {

QJsonObject richText(const QStringList& parts, const std::map<QString, QByteArray>& pictures) {
    QStringList paths;
    QJsonArray addresses;
    const auto sourceOf = [&](const QString& named) {
        const auto file = pictures.find(QDir::cleanPath(named));
        const QString type = file == pictures.end() ? QString() : QMimeDatabase().mimeTypeForData(file->second).name();
        if (!QStringList{"image/png", "image/jpeg", "image/gif"}.contains(type))
            return QString();
        if (!paths.contains(file->first)) {
            paths << file->first;
            addresses << QString("data:%1;base64,%2").arg(type, file->second.toBase64());
        }
        return QString("data:,%1").arg(paths.indexOf(file->first));
    };
    QJsonArray html;
    for (const QString& part : parts)
        html << htmlChunksOf(part, sourceOf).join("");
    return {{"parts", html}, {"pictures", addresses}};
}

QJsonObject taskAnswer(const ExerciseTexts& texts) {
    return {{"text", richText(partsOf(texts), texts.pictures)},
            {"hints", texts.hints.size()},
            {"nextHint", texts.hintsLeft > 0 ? texts.nextHintCaption() : QString()}};
}

QJsonObject resultOfPlay(const message::Reply& reply, const Request& sent, const GameView& view) {
    std::optional<BoardMessage> told = BoardMessage{Tone::Bad, reply.error};
    std::vector<PointsText> ledger;
    const bool isGame = !isPuzzle(view.options.mode);
    if (reply.rejection) {
        told = messageOn(Answer(*reply.rejection), view);
    } else if (reply.trial) {
        told = messageOn(*reply.trial, sent, view);
    } else if (reply.move && isGame) {
        const MoveText move = moveTextOf(view, *reply.move);
        told = {toneOfMoves(view, view.moves[*reply.move].side, *reply.move, *reply.move + 1), move.headline};
        ledger = move.ledger;
    } else if (reply.move) {
        told = messageOn(Answer(view.moves.at(*reply.move)), view);
    }
    const Rejection rejection = reply.rejection.value_or(Rejection());
    const bool triedTest = reply.trial && sent.kind != MoveKind::Attack;
    return {
        {"message", toJson(told)},
        {"ledger", toJson(ledger)},
        {"usesTexts", reply.move && isGame},
        {"problems", toJson(rejection.problems)},
        {"inWitness", rejection.inWitness},
        {"reached", toJson(triedTest ? reply.trial->lines : Lines())},
        {"usage", triedTest ? usageAnswer({reply.trial->assertions, reply.trial->calls}, view.options) : QJsonValue()}};
}

QJsonObject hintsAnswer(const GameView& view, MutantId mutant) {
    return {{"title", hintTitle(view, mutant, Side::Defender)},
            {"hints", toJson(transformed(view.hintsOn(mutant, Side::Defender), hintTextOf))},
            {"hasMore", view.hintsLeft(mutant, Side::Defender) > 0}};
}

QJsonObject mutantAnswer(const QString& original, const Mutant& mutant, const QStringList& remarks) {
    const auto [testTitle, test] = testShownWith(mutant);
    return {{"title", summaryOf(mutant)},
            {"diff", toJson(diffOf(original, mutant.source).unified())},
            {"remarks", toJson(remarks)},
            {"testTitle", testTitle},
            {"test", test}};
}

QJsonObject changesAnswer(const QString& original, const QString& draft) {
    const std::vector<Gap> changes = changedLines(original.split('\n'), draft.split('\n'));
    QJsonArray places;
    for (int line = 0, last = static_cast<int>(original.count('\n')); line <= last; ++line)
        places << lineAfter(changes, line) + 1;
    return {{"diff", toJson(diffOf(original, draft).changesOnly())}, {"places", places}};
}

QJsonArray timelineAnswer(const GameView& view, int before) {
    constexpr int movesOfAPage = 50;
    const std::vector<Score> scores = scoresOf(view);
    const int count = static_cast<int>(view.moves.size());
    const int newest = before < 1 ? count : std::min(before - 1, count);
    QJsonArray rows;
    for (int move = newest; move > std::max(0, newest - movesOfAPage); --move)
        rows << QJsonObject{{"number", move},
                            {"side", nameOf(view.moves[move - 1].side)},
                            {"move", toJson(moveTextOf(view, move - 1))},
                            {"score", toJson(scores[move])}};
    return rows;
}

} // namespace duel
