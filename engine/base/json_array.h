#pragma once

#include <QJsonArray>
#include <QJsonObject>

namespace duel {

/// The JSON value that a function gives for each item.
template <typename Items, typename Function>
QJsonArray jsonArrayOf(const Items& items, Function function) {
    QJsonArray array;
    for (const auto& item : items)
        array << function(item);
    return array;
}

} // namespace duel
