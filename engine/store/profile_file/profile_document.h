#pragma once

#include <QJsonObject>

namespace duel {

constexpr auto profileFileKind = "mutant-duel-profile";
constexpr int profileFileFormat = 3;

/// The JSON of a profile's file, of a format that can be read and with a `uid`. Throws `InputError`.
QJsonObject readProfileDocument(const QString& file);

/// A running game is not left readable, since its players may not see all of it yet.
QJsonObject sealedGame(const QJsonObject& game);
/// Takes a game that is sealed or not.
QJsonObject unsealedGame(const QJsonValue& game);

} // namespace duel
