#include "engine/base/tr.h"
#include "engine/game/attempt.h"
#include "engine/game/option_limits.h"
#include "engine/store/game_rows.h"
#include "engine/store/migrations.h"
#include "engine/store/profile_file/profile_file.h"
#include "engine/store/profile_file/profile_format.h"

#include <QRegularExpression>

#include <set>

namespace duel {
namespace {

/// The profile with the file's `uid`. A new one takes the place of a first profile that was never used.
Profile profileFor(Transaction& transaction, const QJsonValue& top) {
    const QString uid = top["uid"].toString();
    if (const QVariant known = transaction.run("SELECT id FROM profiles WHERE uid = ?", {uid}); known.isValid())
        return storedProfile(transaction, ProfileId{known.toInt()});
    if (!top["name"].isString())
        throw wrongKey("name");
    Profile profile{.name = tidiedName(top["name"].toString())};
    const std::vector<Profile> here = storedProfiles(transaction);
    if (here.size() == 1 && here.front().name.isEmpty() && storedBelongings(transaction, here.front().id).isEmpty())
        profile.id = here.front().id;
    const QString stem = profile.title().left(longestGivenName - 8);
    for (int count = 2; isTitleTaken(transaction, profile); ++count)
        profile.name = stem + QString(" (%1)").arg(count);
    if (profile.id != ProfileId{}) {
        transaction.run("UPDATE profiles SET uid = ?, name = ? WHERE id = ?", {uid, profile.name, number(profile.id)});
        return profile;
    }
    transaction.run("INSERT INTO profiles (uid, name) VALUES (?, ?)", {uid, profile.name});
    return {ProfileId{transaction.run("SELECT last_insert_rowid()").toInt()}, profile.name};
}

/// The export of a game makes files and folders of these names.
bool hasPlainPaths(const Subject& subject) {
    static const QRegularExpression plain(R"(\A([^/\\.\x00-\x1f]+/)*[^/\\.\x00-\x1f]+\.java\z)");
    return !subject.name.contains('/') && plain.match(subject.pathOf(subject.name)).hasMatch() &&
           std::ranges::all_of(subject.helpers,
                               [](const SourceFile& file) { return plain.match(file.path).hasMatch(); });
}

std::optional<Game> soundGame(Transaction& transaction, GameId id) {
    try {
        return readGame(transaction, id, Sources::Read);
    } catch (const CorruptRows&) {
        return std::nullopt;
    }
}

bool leadsTo(const GameState& earlier, const GameState& later) {
    return earlier.setup() == later.setup() &&
           std::ranges::mismatch(earlier.moves, later.moves).in1 == earlier.moves.end();
}

/// The stored version of a game that holds all its moves or, failing that, the one that it carries on.
std::optional<std::pair<GameId, std::size_t>> versionOf(Transaction& transaction, const std::vector<GameId>& versions,
                                                        const GameState& game) {
    std::optional<std::pair<GameId, std::size_t>> found;
    for (const GameId id : versions) {
        const std::optional<Game> stored = soundGame(transaction, id);
        if (stored && leadsTo(game, stored->state()))
            return std::pair(id, stored->state().moves.size());
        if (stored && leadsTo(stored->state(), game))
            found = std::pair(id, stored->state().moves.size());
    }
    return found;
}

/// Inserts a game's lists and drafts as formats 1 and 2 have them, with names and sides where there are now players.
void insertListsWithNames(Transaction& transaction, int game, const QJsonValue& json) {
    for (const FileRows& list : gameRowLists()) {
        const QByteArray keys = QByteArray(list.keys).replace(" player?", "");
        if (list.table != QLatin1String("players"))
            insertRows(transaction, {list.table, keys.constData()}, game, json[list.table]);
    }
    for (const FileRows& list : {FileRows{"old_players", "position# side name"},
                                 {"old_moves", "move# player"},
                                 {"old_drafts", "side editor text"}}) {
        transaction.run(QString("CREATE TEMP TABLE %1 (game, %2)")
                            .arg(list.table, QString(list.keys).remove('#').replace(' ', ',')));
        insertRows(transaction, list, game, json[QString(list.table).section('_', 1)]);
    }
    transaction.run("CREATE TEMP TABLE old_games AS SELECT ? AS id", {game});
    for (const QString& statement : playersFromNames())
        transaction.run(statement);
}

/// Whether it brought anything new. The rows are stored in any case, to be read as every game is, and taken back if
/// the game is known.
bool importGame(Transaction& transaction, ProfileId profile, const QJsonValue& json, int format, int position) {
    std::vector<GameId> versions;
    transaction.select("SELECT id FROM games WHERE profile = ? AND uid = ?", {number(profile), json["uid"].toString()},
                       [&](const Transaction::Row& row) { versions.push_back(GameId{row.value(0).toInt()}); });
    transaction.run("SAVEPOINT trial");
    insertRows(transaction, gameRow, number(profile), QJsonArray{json});
    GameId id{transaction.run("SELECT last_insert_rowid()").toInt()};
    if (format < 3) {
        insertListsWithNames(transaction, number(id), json);
    } else {
        for (const FileRows& list : gameRowLists())
            insertRows(transaction, list, number(id), json[list.table]);
        insertRows(transaction, gameDraftRows, number(id), json[gameDraftRows.table]);
    }
    const QJsonArray drafts = rowsAsJson(transaction, gameDraftRows, number(id));
    const std::optional<Game> game = soundGame(transaction, id);
    if (!game || !hasPlainPaths(game->state().subject))
        throw CorruptRows(Tr::tr("game %1 makes no sense").arg(position));
    const std::vector<Move>& moves = game->state().moves;

    const auto known = versionOf(transaction, versions, game->state());
    if (known) {
        transaction.run("ROLLBACK TO trial");
        id = known->first;
        for (std::size_t index = known->second; index < moves.size(); ++index)
            insertMove(transaction, id, index, moves[index]);
        transaction.run("UPDATE games SET clock = max(clock, ?), last_played = max(last_played, ?) WHERE id = ?",
                        {json["clock"].toInteger(), json["last_played"].toInteger(), number(id)});
    }
    transaction.run("UPDATE games SET name = ? WHERE id = ? AND (name = '' OR ?)",
                    {tidiedName(json["name"].toString()), number(id), int(!known)});
    // The drafts of an earlier stage may have been sent since.
    if (known && known->second <= moves.size())
        insertRows(transaction, gameDraftRows, number(id), drafts, "ON CONFLICT DO NOTHING");
    transaction.run("RELEASE trial");
    return !known || known->second < moves.size();
}

/// Returns how many were new.
int importAttempts(Transaction& transaction, ProfileId profile, const QJsonValue& attempts) {
    const auto identity = [](const QJsonValue& attempt) {
        return std::tuple(attempt["time"].toInteger(), attempt["exercise"].toString(), attempt["source"].toString());
    };
    std::multiset<std::tuple<qint64, QString, QString>> known;
    for (const QJsonValue attempt : rowsAsJson(transaction, attemptRows, number(profile)))
        known.insert(identity(attempt));
    QJsonArray fresh;
    for (const QJsonValue attempt : attempts.toArray()) {
        if (!fromName<SubmissionKind>(attempt["kind"].toString()) ||
            !fromName<AttemptResult>(attempt["result"].toString()))
            throw CorruptRows(Tr::tr("an attempt is of an unknown kind"));
        if (const auto same = known.find(identity(attempt)); same != known.end())
            known.erase(same);
        else
            fresh << attempt;
    }
    insertRows(transaction, attemptRows, number(profile), attempts.isArray() ? QJsonValue(fresh) : attempts);
    return static_cast<int>(fresh.size());
}

ProfileImport importAll(Transaction& transaction, const QJsonValue& top) {
    ProfileImport done{profileFor(transaction, top)};
    const ProfileId id = done.profile.id;
    if (!top["games"].isArray())
        throw wrongKey("games");
    int position = 0;
    for (const QJsonValue each : top["games"].toArray()) {
        QJsonObject game = unsealedGame(each);
        if (top["format"].toInt() == 1)
            game["java"] = oldestJava;
        done.games += importGame(transaction, id, game, top["format"].toInt(), ++position) ? 1 : 0;
    }
    insertRows(
        transaction, progressRows, number(id), top[progressRows.table],
        "ON CONFLICT (profile, exercise) DO UPDATE SET solved = max(solved, excluded.solved), "
        "hints_used = max(hints_used, excluded.hints_used), last_played = max(last_played, excluded.last_played), "
        "first_on_board = max(first_on_board, excluded.first_on_board), version = ''");
    transaction.run("UPDATE progress SET hints_used = max(0, min(hints_used, 100000)) WHERE profile = ?", {number(id)});
    done.attempts = importAttempts(transaction, id, top[attemptRows.table]);
    insertRows(transaction, puzzleDraftRows, number(id), top[puzzleDraftRows.table], "ON CONFLICT DO NOTHING");
    return done;
}

} // namespace

ProfileImport importProfile(const QString& dataFolder, const QString& file) {
    const QJsonObject top = readProfileDocument(file);
    Transaction transaction(dataFolder, Transaction::Access::CheckedWrite);
    try {
        return transaction.committed(importAll(transaction, top));
    } catch (const CorruptRows& error) {
        throw InputError(Tr::tr("%1 is damaged (%2). Nothing was imported.").arg(file, error.message()));
    }
}

QString describe(const ProfileImport& done) {
    if (done.games + done.attempts == 0)
        return Tr::tr("The profile %1 is up to date: the file has no game, move or attempt that it lacks.")
            .arg(done.profile.title());
    return Tr::tr("The profile %1 is imported. New or played on: %2, %3.")
        .arg(done.profile.title(), Tr::tr("%n game(s)", nullptr, done.games),
             Tr::tr("%n attempt(s)", nullptr, done.attempts));
}

} // namespace duel
