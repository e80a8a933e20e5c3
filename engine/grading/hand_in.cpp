#include "engine/grading/hand_in.h"

#include "engine/base/collections.h"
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

QStringList wordsOfPlayer(const QString& name) {
    return name.normalized(QString::NormalizationForm_C).toCaseFolded().split(' ', Qt::SkipEmptyParts);
}

/// The people of a game whose name has the most words of this name, and no other word.
std::vector<const Player*> playersNamedLike(const GameSummary& game, const QString& name) {
    const QStringList words = wordsOfPlayer(name);
    std::map<qsizetype, std::vector<const Player*>> byWords{{0, {}}};
    for (const Player& player : game.players) {
        const QStringList own = wordsOfPlayer(player.name);
        if (player.kind == PlayerKind::Person && !own.isEmpty() &&
            std::ranges::all_of(own, [&](const QString& word) { return words.contains(word); }))
            byWords[own.size()].push_back(&player);
    }
    return byWords.rbegin()->second;
}

/// Tells a student's moves from those of the others who played at the same keyboard.
class StudentFinder {
public:
    /// The profile's name stands in only for a student who never played under their own.
    StudentFinder(const std::vector<GameSummary>& games, const QString& student, const QString& profile) {
        const auto playsIn = [&](const GameSummary& game) { return !playersNamedLike(game, student).empty(); };
        name_ = std::ranges::any_of(games, playsIn) ? student : profile;
        for (const GameSummary& game : games)
            if (const auto own = playersNamedLike(game, name_); !own.empty() && game.options.mode != Mode::Practice)
                for (const Player& player : game.players)
                    if (player.kind == PlayerKind::Person && !player.name.isEmpty() &&
                        wordsOfPlayer(player.name) != wordsOfPlayer(own.front()->name))
                        others_.insert(wordsOfPlayer(player.name));
    }

    /// Throws `InputError` if it is not clear.
    std::set<PlayerId> among(const GameSummary& game) const {
        const auto isUnknown = [&](const Player& each) {
            return each.kind == PlayerKind::Person && !others_.contains(wordsOfPlayer(each.name));
        };
        const auto isUnnamed = [](const Player& each) {
            return each.kind == PlayerKind::Person && each.name.isEmpty();
        };
        std::vector<const Player*> own = game.options.mode == Mode::Practice ? pointersWhere(game.players, isUnknown)
                                                                             : playersNamedLike(game, name_);
        if (own.empty())
            own = pointersWhere(game.players, isUnnamed);
        if (own.empty())
            own = pointersWhere(game.players, isUnknown);
        QStringList names;
        std::set<PlayerId> ids;
        for (const Player* player : own) {
            ids.insert(player->id);
            if (!names.contains(player->name, Qt::CaseInsensitive))
                names << player->name;
        }
        if (names.size() > 1 && game.options.mode != Mode::Practice)
            throw InputError(
                Tr::tr(
                    "Game %1 was played by %2, and it is not clear which of them you are. Hand in under the name that you played with, or give your profile that name.")
                    .arg(QString::number(number(game.id)), names.join(", ")));
        return ids;
    }

private:
    QString name_;
    std::set<QStringList> others_; ///< Those who have played beside the student or against them.
};

/// A test that shows that an attacker's mutant can be killed, if the student may see one.
QString witnessOf(const Mutant& mutant, const GameState& game) {
    if (!mutant.witness.isEmpty() || !mutant.proof.isEmpty())
        return mutant.witness.isEmpty() ? mutant.proof : mutant.witness;
    return mutant.killer && game.isOver() ? game.test(*mutant.killer).source : QString();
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
            const QString witness = witnessOf(game.mutant(request.mutant.value()), game);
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
    std::erase_if(played, [&](const GameSummary& game) { return !game.exercise.startsWith(pack.name + '/'); });
    const StudentFinder finder(played, handIn.student, games.profile().name);
    bool attempted = false;
    for (const Exercise* exercise : pack.exercises()) {
        const QString id = pack.idOf(*exercise);
        ExerciseProgress record = progress.load(id);
        HandedInExercise work{std::move(record.attempts), record.hintsUsed};
        for (const GameSummary& game : played)
            if (game.exercise == id)
                addGame(work, games.load(game.id).game.state(), finder.among(game), game.lastPlayed);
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
