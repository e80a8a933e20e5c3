#include "engine/grading/hand_in.h"

#include "engine/base/error.h"
#include "engine/base/tr.h"
#include "engine/packs/sharing/archive.h"
#include "engine/process/system.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <set>

namespace duel {
namespace {

constexpr int handInFormat = 1;
constexpr int longestStudentName = 100;

/// The players of a game who are the student. That is everybody in practice, and the only person in a game against the
/// computer. Among several people, it is those whose name is part of one of the student's, or else those without a
/// name.
std::set<PlayerId> studentAmong(const GameSummary& game, const QStringList& studentsNames) {
    const auto wordsOf = [](const QString& name) {
        return name.normalized(QString::NormalizationForm_C).toCaseFolded().split(' ', Qt::SkipEmptyParts);
    };
    const QStringList words = wordsOf(studentsNames.join(' '));
    std::set<PlayerId> people;
    std::set<PlayerId> named;
    std::set<PlayerId> unnamed;
    QStringList others;
    for (const Player& player : game.players) {
        if (player.kind != PlayerKind::Person)
            continue;
        people.insert(player.id);
        if (player.name.isEmpty())
            unnamed.insert(player.id);
        else if (std::ranges::all_of(wordsOf(player.name), [&](const QString& word) { return words.contains(word); }))
            named.insert(player.id);
        else
            others << player.name;
    }
    if (people.size() == 1 || game.options.mode == Mode::Practice)
        return people;
    if (named.empty() && unnamed.empty())
        throw InputError(
            Tr::tr(
                "Game %1 was played by %2, and it is not clear which of them you are. Hand in under the name that you played with, or give your profile that name.")
                .arg(QString::number(number(game.id)), others.join(", ")));
    return named.empty() ? unnamed : named;
}

void addGame(HandedInExercise& work, const GameState& game, const std::set<PlayerId>& student, const QDateTime& time) {
    for (const Move& move : game.moves) {
        const Request& request = move.request;
        const bool killed = !killedBy(move).empty();
        if (!student.contains(request.player))
            continue;
        if (request.kind == MoveKind::Hint)
            ++work.hintsUsed;
        if (request.kind == MoveKind::Defend)
            work.attempts.push_back({{SubmissionKind::Test, request.source},
                                     killed ? AttemptResult::Advanced : AttemptResult::Missed,
                                     time});
        if (request.kind == MoveKind::Attack) {
            const QString witness =
                request.witness.isEmpty() ? game.mutant(request.mutant.value()).proof : request.witness;
            work.attempts.push_back({{SubmissionKind::Mutant, request.source, witness},
                                     killed ? AttemptResult::Missed : AttemptResult::Advanced,
                                     time});
        }
    }
}

QString timeText(const QDateTime& time) {
    return time.toUTC().toString(Qt::ISODateWithMs);
}

QByteArray handInJson(const HandIn& handIn) {
    QJsonObject exercises;
    for (const auto& [name, work] : handIn.exercises) {
        QJsonArray attempts;
        for (const auto& [submission, result, time] : work.attempts)
            attempts << QJsonObject{{"kind", nameOf(submission.kind)},
                                    {"source", submission.source},
                                    {"witness", submission.witness},
                                    {"result", nameOf(result)},
                                    {"time", timeText(time)}};
        exercises[name] = QJsonObject{{"attempts", attempts}, {"hints", work.hintsUsed}};
    }
    return QJsonDocument(QJsonObject{{"format", handInFormat},
                                     {"student", handIn.student},
                                     {"pack", handIn.pack},
                                     {"time", timeText(handIn.time)},
                                     {"exercises", exercises}})
        .toJson();
}

bool isHandInZip(const QString& file) {
    try {
        const ZipReader zip(file);
        return zip.entries().size() == 1 && zip.entries().front().path == handInFileName;
    } catch (const InputError&) {
        return false;
    }
}

InputError damagedHandIn(const QString& how) {
    return InputError(Tr::tr("The hand-in is damaged: %1.").arg(how));
}

QJsonValue handInValue(const QJsonValue& parent, const char* key, QJsonValue::Type type) {
    QJsonValue value = parent[QLatin1String(key)];
    if (value.type() != type)
        throw damagedHandIn(Tr::tr("\"%1\" is missing, or of the wrong type").arg(key));
    return value;
}

Attempt parseAttempt(const QJsonValue& json) {
    const auto kind = fromName<SubmissionKind>(json["kind"].toString());
    if (!kind)
        throw damagedHandIn(Tr::tr("an attempt is of an unknown kind"));
    return {{*kind, handInValue(json, "source", QJsonValue::String).toString(), json["witness"].toString()},
            fromName<AttemptResult>(json["result"].toString()).value_or(AttemptResult::Rejected),
            QDateTime::fromString(json["time"].toString(), Qt::ISODateWithMs)};
}

} // namespace

QString usualStudentName(const Profile& profile) {
    return profile.name.isEmpty() ? accountName() : profile.name;
}

HandIn collectHandIn(const Pack& pack, const QString& student, ProgressStore& progress, GameStore& games) {
    HandIn handIn{student.simplified(), pack.name, QDateTime::currentDateTime()};
    if (handIn.student.isEmpty() || handIn.student.size() > longestStudentName)
        throw InputError(Tr::tr("A hand-in needs your name, of at most %1 characters.").arg(longestStudentName));
    std::vector<GameSummary> played = games.list();
    std::ranges::sort(played, {}, &GameSummary::id);
    const QStringList names{handIn.student, games.profile().name};
    bool attempted = false;
    for (const Exercise* exercise : pack.exercises()) {
        const QString id = pack.idOf(*exercise);
        ExerciseProgress record = progress.load(id);
        HandedInExercise work{std::move(record.attempts), record.hintsUsed};
        for (const GameSummary& game : played)
            if (game.exercise == id)
                addGame(work, games.load(game.id).game.state(), studentAmong(game, names), game.lastPlayed);
        attempted |= !work.attempts.empty();
        if (work != HandedInExercise())
            handIn.exercises[exercise->name] = std::move(work);
    }
    if (!attempted)
        throw InputError(Tr::tr("There is nothing to hand in: you have submitted nothing in %1 yet.").arg(pack.title));
    return handIn;
}

void writeHandIn(const QString& file, const HandIn& handIn) {
    if (QFileInfo(file).size() > 0 && !isHandInZip(file))
        throw InputError(Tr::tr("%1 exists, and is not an earlier hand-in. Choose another name.").arg(file));
    const QByteArray json = handInJson(handIn);
    if (json.size() > maxHandInBytes)
        throw InputError(
            Tr::tr("Your attempts are too large to hand in: they may have %L1 bytes.").arg(maxHandInBytes));
    writeZip(file, {{handInFileName, json}});
}

HandIn parseHandIn(const QByteArray& json) {
    constexpr int mostHints = 100'000;
    QJsonParseError error;
    const QJsonValue top = QJsonDocument::fromJson(json, &error).object();
    if (error.error != QJsonParseError::NoError)
        throw damagedHandIn(error.errorString());
    if (handInValue(top, "format", QJsonValue::Double).toDouble() > handInFormat)
        throw InputError(
            Tr::tr("The hand-in is of a newer format than this version of Mutant Duel reads. Update the program."));
    const auto name = [&](const char* key) {
        return handInValue(top, key, QJsonValue::String)
            .toString()
            .simplified()
            .left(longestStudentName)
            .normalized(QString::NormalizationForm_C);
    };
    HandIn handIn{name("student"), name("pack"), QDateTime::fromString(top["time"].toString(), Qt::ISODateWithMs)};
    const QJsonObject exercises = handInValue(top, "exercises", QJsonValue::Object).toObject();
    for (auto each = exercises.begin(); each != exercises.end(); ++each) {
        const QJsonValue record = each.value();
        HandedInExercise& work = handIn.exercises[each.key().normalized(QString::NormalizationForm_C)];
        work.hintsUsed = std::clamp(record["hints"].toInt(), 0, mostHints);
        for (const QJsonValue attempt : handInValue(record, "attempts", QJsonValue::Array).toArray())
            work.attempts.push_back(parseAttempt(attempt));
    }
    return handIn;
}

} // namespace duel
