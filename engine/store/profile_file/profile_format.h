#pragma once

#include "engine/store/database.h"

#include <QJsonArray>

#include <QJsonObject>
#include <span>

// The format of a profile's file, which its export and its import share.
namespace duel {

constexpr auto profileFileKind = "mutant-duel-profile";
constexpr int profileFileFormat = 4;

/// The JSON of a profile's file, of a format that can be read and with a `uid`. Throws `InputError`.
QJsonObject readProfileDocument(const QString& file);

/// A running game is not left readable, since its players may not see all of it yet.
QJsonObject sealedGame(const QJsonObject& game);
/// Takes a game that is sealed or not.
QJsonObject unsealedGame(const QJsonValue& game);

/// A list of objects in a profile's file, and the table whose rows they are. The file's format depends on the keys.
struct FileRows {
    const char* table;
    /// Apart by spaces. A key that ends in `#` holds a whole number, one in `?` that or null, one in `~` a text or
    /// null, and any other a text. One that ends in `*` is missing before format 4, and then empty.
    const char* keys;
    const char* owner = "game"; ///< The column that says whose rows they are.
    const char* order = "1, 2";
};

extern const FileRows gameRow;
extern const FileRows gameDraftRows;
/// All lists of a game but its drafts, each after those that it refers to.
std::span<const FileRows> gameRowLists();
extern const FileRows progressRows;
extern const FileRows attemptRows;
extern const FileRows puzzleDraftRows;

/// What to throw for a key that is missing, or of the wrong type.
CorruptRows wrongKey(const QString& path);

QJsonArray rowsAsJson(Transaction& transaction, const FileRows& list, int owner, const char* column = nullptr);

/// Runs `INSERT INTO` the table for each object of an array, with the clause after it. Throws `CorruptRows` if a
/// value is missing, is of the wrong type or breaks a constraint.
void insertRows(Transaction& transaction, const FileRows& list, int owner, const QJsonValue& rows,
                const QString& onConflict = {});

} // namespace duel
