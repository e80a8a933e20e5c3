#include "engine/store/profile_file/profile_format.h"

#include "engine/base/files.h"
#include "engine/base/tr.h"
#include "engine/store/profile_file/profile_file.h"

#include <QFileInfo>
#include <QJsonDocument>

namespace duel {
namespace {

struct RowKey {
    QString name;
    bool isNumber;
    bool mayBeNull;
    bool mayBeMissing;
};

std::vector<RowKey> keysOf(const FileRows& list) {
    std::vector<RowKey> keys;
    for (const QString& word : QString(list.keys).split(' ')) {
        const QChar mark = word.back();
        keys.push_back({mark.isLetter() ? word : word.chopped(1), mark == '#' || mark == '?',
                        mark == '?' || mark == '~', mark == '*'});
    }
    return keys;
}

QString columnsOf(const std::vector<RowKey>& keys) {
    QStringList names;
    for (const RowKey& key : keys)
        names << key.name;
    return names.join(", ");
}

QVariant valueFor(const FileRows& list, const RowKey& key, const QJsonValue& value) {
    if (value.isNull() && key.mayBeNull)
        return {};
    if (key.isNumber && value.toInteger(0) == value.toInteger(1))
        return value.toInteger();
    if ((!key.isNumber && value.isString()) || (key.mayBeMissing && value.isUndefined()))
        return value.toString();
    throw wrongKey(list.table + ('.' + key.name));
}

} // namespace

QJsonObject readProfileDocument(const QString& file) {
    const QFileInfo info(file);
    if (!info.isFile())
        throw InputError(Tr::tr("%1 is not a file.").arg(file));
    if (info.size() > maxProfileBytes)
        throw InputError(Tr::tr("%1 is too large for a profile, which may have %2 MB.")
                             .arg(file, QString::number(maxProfileBytes / 1'000'000)));
    QJsonParseError error;
    const QJsonObject top = QJsonDocument::fromJson(contentsOfFile(file), &error).object();
    if (error.error != QJsonParseError::NoError)
        throw InputError(
            Tr::tr("%1 is not an exported profile, or is damaged: it is not JSON in UTF-8 (%2, at byte %3).")
                .arg(file, error.errorString(), QString::number(error.offset)));
    if (top["kind"] != QJsonValue(profileFileKind) || top["format"].toDouble() < 1 || top["uid"].toString().isEmpty())
        throw InputError(Tr::tr("%1 is not an exported profile of Mutant Duel: its \"kind\", \"format\" or \"uid\" is "
                                "missing or wrong.")
                             .arg(file));
    if (top["format"].toDouble() > profileFileFormat)
        throw InputError(Tr::tr("%1 is from a newer version of Mutant Duel. Update the program.").arg(file));
    return top;
}

QJsonObject sealedGame(const QJsonObject& game) {
    return {{"sealed", QString::fromLatin1(QJsonDocument(game).toJson(QJsonDocument::Compact).toBase64())}};
}

QJsonObject unsealedGame(const QJsonValue& game) {
    if (!game["sealed"].isString())
        return game.toObject();
    return QJsonDocument::fromJson(QByteArray::fromBase64(game["sealed"].toString().toLatin1())).object();
}

const FileRows gameRow{"games",
                       "uid name package class mode rules visibility rounds# time_limit? witness_required# assertions# "
                       "calls# libraries seed# opponent hot_seat_hints# no_hints# exercise title clock# last_played# "
                       "java#",
                       "profile"};
const FileRows gameDraftRows{"drafts", "player# editor text"};
const FileRows progressRows{"progress", "exercise first_on_board# hints_used# solved# last_played#", "profile"};
const FileRows attemptRows{"attempts", "exercise kind result time# source witness", "profile", "id"};
const FileRows puzzleDraftRows{"puzzle_drafts", "exercise editor text", "profile"};

std::span<const FileRows> gameRowLists() {
    static constexpr FileRows lists[]{{"players", "id# side kind name"},
                                      {"files", "position# path text"},
                                      {"given", "position# role lines killer? text"},
                                      {"moves", "move# kind mutant? side player? clock# lines"},
                                      {"submissions", "move# source witness model*"},
                                      {"verdicts", "move# position# mutant# test# outcome executed# failure*"},
                                      {"ledger", "move# position# award side~ points# mutant# test? player?"}};
    return lists;
}

CorruptRows wrongKey(const QString& path) {
    return CorruptRows(Tr::tr("\"%1\" is missing, or of the wrong type").arg(path));
}

QJsonArray rowsAsJson(Transaction& transaction, const FileRows& list, int owner, const char* column) {
    const std::vector<RowKey> keys = keysOf(list);
    QJsonArray rows;
    transaction.select(QString("SELECT %1 FROM %2 WHERE %3 = ? ORDER BY %4")
                           .arg(columnsOf(keys), list.table, column ? column : list.owner, list.order),
                       {owner}, [&](const Transaction::Row& row) {
                           QJsonObject object;
                           for (int at = 0; const RowKey& key : keys) {
                               const QVariant value = row.value(at++);
                               object[key.name] = key.mayBeNull && value.isNull() ? QJsonValue()
                                                  : key.isNumber                  ? QJsonValue(value.toLongLong())
                                                                                  : QJsonValue(value.toString());
                           }
                           rows << object;
                       });
    return rows;
}

void insertRows(Transaction& transaction, const FileRows& list, int owner, const QJsonValue& rows,
                const QString& onConflict) {
    if (!rows.isArray())
        throw wrongKey(list.table);
    const std::vector<RowKey> keys = keysOf(list);
    std::vector<QVariantList> all;
    for (const QJsonValue row : rows.toArray()) {
        QVariantList& values = all.emplace_back(QVariantList{owner});
        for (const RowKey& key : keys)
            values << valueFor(list, key, row[key.name]);
    }
    try {
        transaction.insert(QString("%1 (%2, %3)").arg(list.table, list.owner, columnsOf(keys)), all, onConflict);
    } catch (const CorruptRows&) {
        throw CorruptRows(Tr::tr("an entry of \"%1\" comes twice, or belongs to nothing").arg(list.table));
    }
}

} // namespace duel
