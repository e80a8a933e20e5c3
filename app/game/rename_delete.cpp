#include "app/game/commands.h"

#include "engine/base/tr.h"

namespace duel {

void addGameRename(CliCommand game) {
    const auto id = std::make_shared<GameId>();
    const auto name = std::make_shared<QString>();
    CliCommand command =
        game.add("rename", Tr::tr("Give a game a name"), [id, name](Services& services, const Invocation& call) {
            services.store.rename(*id, *name);
            if (call.json)
                printJson({{"game", number(*id)}, {"name", name->isEmpty() ? QJsonValue() : *name}});
            else if (name->isEmpty())
                print(Tr::tr("Game %1 no longer has a name.").arg(number(*id)));
            else
                print(Tr::tr("Game %1 is now called %2.").arg(QString::number(number(*id)), *name));
            return ExitStatus::Done;
        });
    takeGameId(command, *id);
    command.text("NAME", "NAME", Tr::tr("The new name. An empty one takes the name away."), CliCommand::Count::Required,
                 [name](const QString& given) { *name = tidiedName(given); });
}

void addGameDelete(CliCommand game) {
    const auto id = std::make_shared<GameId>();
    const CliCommand command =
        game.add("delete", Tr::tr("Delete a game for good"), [id](Services& services, const Invocation& call) {
            services.store.remove(*id);
            if (call.json)
                printJson({{"deleted", number(*id)}});
            else
                print(Tr::tr("Game %1 is deleted.").arg(number(*id)));
            return ExitStatus::Done;
        });
    takeGameId(command, *id);
}

} // namespace duel
