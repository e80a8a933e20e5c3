#include "engine/room/room_folder.h"

#include "engine/base/files.h"
#include "engine/base/tr.h"

#include <QUrl>

#include <set>

namespace duel {
namespace {

std::set<int> roomNumbersIn(const QString& dataFolder) {
    std::set<int> numbers;
    for (const QString& name : QDir(dataFolder + "/rooms").entryList(QDir::Dirs))
        if (name.toInt() > 0)
            numbers.insert(name.toInt());
    return numbers;
}

} // namespace

QString RoomState::link(const QString& personalCode) const {
    QUrl url;
    url.setScheme(address.certificate.isEmpty() ? "http" : "https");
    url.setHost(address.hostName);
    if (url.host().isEmpty())
        return {};
    url.setPort(address.port);
    url.setPath('/' + (personalCode.isEmpty() ? code : personalCode));
    return url.toString();
}

RoomFolder::RoomFolder(const QString& dataFolder, int number) : RoomFolder(number, dataFolder) {
    if (!exists())
        throw InputError(Tr::tr("There is no room %1.").arg(number));
}

RoomFolder RoomFolder::create(const QString& dataFolder) {
    QDir().mkpath(dataFolder + "/rooms");
    const std::set<int> taken = roomNumbersIn(dataFolder);
    for (RoomFolder folder(taken.empty() ? 1 : *taken.rbegin() + 1, dataFolder);; ++folder.number_) {
        // It holds codes and hidden code, so other users of the machine are kept out.
        if (QDir().mkdir(folder.path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner))
            return folder;
        if (!QFile::exists(folder.path()))
            throw InputError(Tr::tr("The folder %1 cannot be made.").arg(folder.path()));
    }
}

std::vector<RoomFolder> RoomFolder::all(const QString& dataFolder) {
    std::vector<RoomFolder> rooms;
    for (const int number : roomNumbersIn(dataFolder))
        if (const RoomFolder folder(number, dataFolder); folder.exists())
            rooms.push_back(folder);
    return rooms;
}

RoomState RoomFolder::load() const {
    const QJsonObject json = QJsonDocument::fromJson(contentsOfFile(path("room.json"))).object();
    if (json["version"].toInt() > RoomState().version)
        throw InputError(
            Tr::tr("%1 is from a newer version of Mutant Duel. Update the program.").arg(path("room.json")));
    try {
        return fromJson<RoomState>(json);
    } catch (const JsonError& error) {
        throw InputError(Tr::tr("%1 is damaged: %2").arg(path("room.json"), error.message()));
    }
}

void RoomFolder::save(const RoomState& state) const {
    replaceFile(path("room.json"), QJsonDocument(toJson(state).toObject()).toJson(QJsonDocument::Compact));
}

} // namespace duel
