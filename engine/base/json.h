#pragma once

#include "engine/base/enum_names.h"
#include "engine/base/error.h"

#include <QJsonArray>
#include <QJsonObject>

#include <chrono>
#include <limits>
#include <tuple>
#include <variant>

/// Put in a struct, with the names of all its fields, this lets `toJson` and `fromJson` convert it. The keys are those
/// names. A field that is left out does not compile.
#define DUEL_JSON(...)                                                                                                 \
    DUEL_JSON_OF_DERIVED(__VA_ARGS__)                                                                                  \
    void checkThatNoFieldIsLeftOut() const {                                                                           \
        [[maybe_unused]] const auto& [__VA_ARGS__] = *this;                                                            \
    }

/// The same for a struct that also inherits fields. The compiler cannot count those, so a test must.
#define DUEL_JSON_OF_DERIVED(...)                                                                                      \
    static const char* jsonKeys() {                                                                                    \
        return #__VA_ARGS__;                                                                                           \
    }                                                                                                                  \
    auto jsonFields() {                                                                                                \
        return std::tie(__VA_ARGS__);                                                                                  \
    }                                                                                                                  \
    auto jsonFields() const {                                                                                          \
        return std::tie(__VA_ARGS__);                                                                                  \
    }

namespace duel {

/// JSON has a missing key, an unknown key, or a value of the wrong type.
class JsonError : public EngineError {
public:
    explicit JsonError(const QString& cause, const QString& path = {});

    /// The same error, seen from the object or array around the value.
    JsonError within(const QString& key) const;

private:
    QString cause_;
    QString path_;
};

namespace json {

/// Specialise this as true for an enum that is a number, with no named values.
template <typename Enum>
constexpr bool isId = false;

template <typename T>
concept Struct = requires {
    T::jsonKeys();
};
template <typename T>
concept Optional = std::same_as<T, std::optional<typename T::value_type>>;
template <typename T>
concept Duration = requires {
    typename T::period;
};
template <typename T>
concept Variant = requires {
    std::variant_size<T>::value;
};
template <typename T>
concept TextMap = requires {
    typename T::mapped_type;
}
&&std::same_as<typename T::key_type, QString>;
template <typename T>
concept Pair = requires {
    typename T::second_type;
};

template <Struct T>
const QStringList& keysOf() {
    static const QStringList keys = QString(T::jsonKeys()).remove(' ').split(',');
    return keys;
}

// Each throws `JsonError` for any other value.
void expect(const QJsonValue& value, QJsonValue::Type type);
qint64 integerIn(const QJsonValue& value, qint64 least, qint64 most);
qsizetype indexIn(const QJsonValue& value, const QStringList& names);
QJsonObject objectWith(const QJsonValue& value, const QStringList& keys);
QJsonArray pairIn(const QJsonValue& value);

} // namespace json

/// An enum is its name, an empty `optional` is null, a `QByteArray` is its Latin-1 text, a duration is its count, a map
/// with text keys is an object, any other container is an array, and a `variant` is its index and its value.
template <typename T>
QJsonValue toJson(const T& value) {
    if constexpr (std::same_as<T, bool> || std::same_as<T, double> || std::same_as<T, QString> ||
                  std::same_as<T, QJsonValue>) {
        return value;
    } else if constexpr (std::same_as<T, QByteArray>) {
        return QString::fromLatin1(value);
    } else if constexpr (std::integral<T> || json::isId<T>) {
        return static_cast<qint64>(value);
    } else if constexpr (std::is_enum_v<T>) {
        return nameOf(value);
    } else if constexpr (json::Duration<T>) {
        return toJson(value.count());
    } else if constexpr (json::Struct<T>) {
        QJsonObject object;
        auto key = json::keysOf<T>().begin();
        std::apply([&](const auto&... fields) { (object.insert(*key++, toJson(fields)), ...); }, value.jsonFields());
        return object;
    } else if constexpr (json::Optional<T>) {
        return value ? toJson(*value) : QJsonValue();
    } else if constexpr (json::Variant<T>) {
        return std::visit([&](const auto& held) { return QJsonArray{toJson(value.index()), toJson(held)}; }, value);
    } else if constexpr (json::Pair<T>) {
        return QJsonArray{toJson(value.first), toJson(value.second)};
    } else if constexpr (json::TextMap<T>) {
        QJsonObject object;
        for (const auto& [key, each] : value)
            object.insert(key, toJson(each));
        return object;
    } else {
        QJsonArray array;
        for (const typename T::value_type& each : value)
            array << toJson(each);
        return array;
    }
}

/// The reverse of `toJson`. Nothing has a default: it throws `JsonError`, which names the place.
template <typename T>
T fromJson(const QJsonValue& value);

namespace json {

template <typename T, typename Container, typename Key>
T at(const Container& container, const Key& key) {
    try {
        return fromJson<T>(container[key]);
    } catch (const JsonError& error) {
        throw error.within(QStringLiteral("%1").arg(key));
    }
}

template <typename T, std::size_t index = 0>
T alternativeIn(const QJsonArray& pair) {
    if constexpr (index + 1 < std::variant_size_v<T>) {
        if (pair[0] != QJsonValue(qint64{index}))
            return alternativeIn<T, index + 1>(pair);
    }
    integerIn(pair[0], 0, std::variant_size_v<T> - 1);
    return T(std::in_place_index<index>, at<std::variant_alternative_t<index, T>>(pair, 1));
}

} // namespace json

template <typename T>
T fromJson(const QJsonValue& value) {
    if constexpr (std::same_as<T, QJsonValue>) {
        return value;
    } else if constexpr (std::same_as<T, bool>) {
        json::expect(value, QJsonValue::Bool);
        return value.toBool();
    } else if constexpr (std::same_as<T, double>) {
        json::expect(value, QJsonValue::Double);
        return value.toDouble();
    } else if constexpr (std::same_as<T, QString>) {
        json::expect(value, QJsonValue::String);
        return value.toString();
    } else if constexpr (std::same_as<T, QByteArray>) {
        return fromJson<QString>(value).toLatin1();
    } else if constexpr (std::integral<T>) {
        constexpr auto most = std::min<quint64>(std::numeric_limits<T>::max(), std::numeric_limits<qint64>::max());
        return static_cast<T>(json::integerIn(value, std::numeric_limits<T>::min(), most));
    } else if constexpr (json::isId<T>) {
        return static_cast<T>(fromJson<std::underlying_type_t<T>>(value));
    } else if constexpr (std::is_enum_v<T>) {
        return static_cast<T>(json::indexIn(value, namesOf<T>()));
    } else if constexpr (json::Duration<T>) {
        return T(fromJson<typename T::rep>(value));
    } else if constexpr (json::Struct<T>) {
        const QJsonObject object = json::objectWith(value, json::keysOf<T>());
        auto key = json::keysOf<T>().begin();
        T result{};
        std::apply([&]<typename... Field>(Field&... fields) { ((fields = json::at<Field>(object, *key++)), ...); },
                   result.jsonFields());
        return result;
    } else if constexpr (json::Optional<T>) {
        return value.isNull() ? T() : T(fromJson<typename T::value_type>(value));
    } else if constexpr (json::Variant<T>) {
        return json::alternativeIn<T>(json::pairIn(value));
    } else if constexpr (json::Pair<T>) {
        const QJsonArray pair = json::pairIn(value);
        return {json::at<std::remove_const_t<typename T::first_type>>(pair, 0),
                json::at<typename T::second_type>(pair, 1)};
    } else if constexpr (json::TextMap<T>) {
        json::expect(value, QJsonValue::Object);
        const QJsonObject object = value.toObject();
        T result;
        for (const QString& key : object.keys())
            result.emplace(key, json::at<typename T::mapped_type>(object, key));
        return result;
    } else {
        json::expect(value, QJsonValue::Array);
        const QJsonArray array = value.toArray();
        T result;
        for (qsizetype i = 0; i < array.size(); ++i)
            result.insert(result.end(), json::at<typename T::value_type>(array, i));
        return result;
    }
}

} // namespace duel
