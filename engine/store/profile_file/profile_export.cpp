#include "engine/base/files.h"
#include "engine/base/tr.h"
#include "engine/store/game_rows.h"
#include "engine/store/profile_file/profile_file.h"
#include "engine/store/profile_file/profile_format.h"

#include <QFileInfo>
#include <QJsonDocument>

namespace duel {
namespace {

QJsonObject exportedGame(Transaction& transaction, GameId id) {
    const bool isOver = readGame(transaction, id, Sources::Read).state().isOver();
    QJsonObject game = rowsAsJson(transaction, gameRow, number(id), "id").at(0).toObject();
    for (const FileRows& list : gameRowLists())
        game[list.table] = rowsAsJson(transaction, list, number(id));
    game[gameDraftRows.table] = rowsAsJson(transaction, gameDraftRows, number(id));
    return isOver ? game : sealedGame(game);
}

bool isExportOf(const QString& file, const QString& uid) {
    try {
        return readProfileDocument(file).value("uid").toString() == uid;
    } catch (const InputError&) {
        return false;
    }
}

} // namespace

ProfileExport exportProfile(const QString& dataFolder, ProfileId id, const QString& file) {
    Transaction transaction(dataFolder, Transaction::Access::Read);
    const QString name = storedProfile(transaction, id).name;
    const QString uid = transaction.run("SELECT uid FROM profiles WHERE id = ?", {number(id)}).toString();
    QJsonObject top{{"kind", profileFileKind}, {"format", profileFileFormat}, {"uid", uid}, {"name", name}};
    ProfileExport done{storedBelongings(transaction, id)};
    QJsonArray games;
    transaction.select("SELECT id FROM games WHERE profile = ? ORDER BY id", {number(id)},
                       [&](const Transaction::Row& row) {
                           const GameId game{row.value(0).toInt()};
                           try {
                               games << exportedGame(transaction, game);
                           } catch (const CorruptRows&) {
                               done.damaged.push_back(game);
                           }
                       });
    top["games"] = games;
    done.written.games = static_cast<int>(games.size());
    for (const FileRows& list : {progressRows, attemptRows, puzzleDraftRows})
        top[list.table] = rowsAsJson(transaction, list, number(id));
    transaction.commit();

    if (QFileInfo(file).size() > 0 && !isExportOf(file, uid))
        throw InputError(
            Tr::tr("%1 exists, and is not an earlier export of this profile. Choose another name.").arg(file));
    const QByteArray json = QJsonDocument(top).toJson(QJsonDocument::Compact) + '\n';
    if (json.size() > maxProfileBytes)
        throw InputError(Tr::tr("The profile is too large to export: its file may have %1 MB. Delete some games first.")
                             .arg(maxProfileBytes / 1'000'000));
    replaceFile(file, json);
    return done;
}

QString describe(const Belongings& belongings) {
    return Tr::tr("%n game(s)", nullptr, belongings.games) + ", " +
           Tr::tr("%n exercise(s) begun", nullptr, belongings.exercises);
}

QString describe(const ProfileExport& done, const QString& file) {
    QString text = Tr::tr("The profile is in %1 (%2).").arg(file, describe(done.written));
    for (const GameId game : done.damaged)
        text += ' ' + Tr::tr("Game %1 is damaged, and was left out.").arg(number(game));
    return text;
}

} // namespace duel
