#include "engine/room/host/chats.h"

#include "engine/base/files.h"

namespace duel {

ChatLog& Chats::logOf(const Place& team) {
    const auto [entry, isNew] = logs_.try_emplace({team.game, team.side});
    if (isNew && QFile::exists(fileOf(team)))
        entry->second = fromJson<ChatLog>(QJsonDocument::fromJson(contentsOfFile(fileOf(team))).object());
    return entry->second;
}

void Chats::add(const Place& team, const message::ChatLine& line) {
    ChatLog log = logOf(team);
    ++log.total;
    log.lines.push_back(line);
    if (log.lines.size() > keptChatLines)
        log.lines.erase(log.lines.begin());
    replaceFile(fileOf(team), QJsonDocument(toJson(log).toObject()).toJson(QJsonDocument::Compact));
    logOf(team) = std::move(log);
}

} // namespace duel
