#include "engine/base/json.h"

#include "engine/base/tr.h"

namespace duel {

JsonError::JsonError(const QString& cause, const QString& path)
    : EngineError(path.isEmpty() ? cause : path + ": " + cause), cause_(cause), path_(path) {}

JsonError JsonError::within(const QString& key) const {
    return JsonError(cause_, '/' + key + path_);
}

void json::expect(const QJsonValue& value, QJsonValue::Type type) {
    if (value.type() != type)
        throw JsonError(Tr::tr("The value has the wrong type."));
}

qint64 json::integerIn(const QJsonValue& value, qint64 least, qint64 most) {
    // Qt gives the default for whatever is no whole number.
    const qint64 number = value.toInteger(0);
    if (number != value.toInteger(1) || number < least || number > most)
        throw JsonError(Tr::tr("The value is no whole number from %1 to %2.").arg(least).arg(most));
    return number;
}

qsizetype json::indexIn(const QJsonValue& value, const QStringList& names) {
    const qsizetype index = names.indexOf(value.toString());
    if (index < 0)
        throw JsonError(Tr::tr("\"%1\" is not one of: %2.").arg(value.toString(), names.join(", ")));
    return index;
}

QJsonObject json::objectWith(const QJsonValue& value, const QStringList& keys) {
    expect(value, QJsonValue::Object);
    QJsonObject object = value.toObject();
    for (const QString& key : keys)
        if (!object.contains(key))
            throw JsonError(Tr::tr("The key \"%1\" is missing.").arg(key));
    if (object.size() != keys.size())
        for (const QString& key : object.keys())
            if (!keys.contains(key))
                throw JsonError(Tr::tr("The key \"%1\" is unknown.").arg(key));
    return object;
}

QJsonArray json::pairIn(const QJsonValue& value) {
    if (value.toArray().size() != 2)
        throw JsonError(Tr::tr("The value has the wrong type."));
    return value.toArray();
}

} // namespace duel
