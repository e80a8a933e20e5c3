#include "app/profile/commands.h"

#include "engine/base/tr.h"
#include "engine/store/profile_file/profile_file.h"

#include <QJsonArray>

namespace duel {
namespace {

struct ProfileOrder {
    QString name{};
    QString other{}; ///< The new name, or the file.
    bool confirmed = false;
};

/// What a command has to say, to a script and to a person.
struct ProfileReply {
    QJsonObject json;
    QString text;
};

ProfileReply listProfiles(const ProfileStore& store, const ProfileOrder& /*order*/) {
    QJsonArray all;
    QStringList lines;
    for (const Profile& profile : store.list()) {
        const Belongings has = store.belongings(profile.id);
        const bool chosen = all.isEmpty();
        all << QJsonObject{
            {"name", profile.nameInScripts()}, {"chosen", chosen}, {"games", has.games}, {"exercises", has.exercises}};
        lines << (chosen ? "* " : "  ") + profile.title() + " (" + describe(has) + ')';
    }
    return {{{"profiles", all}}, lines.join('\n')};
}

ProfileReply nowPlaying(const Profile& profile) {
    return {{{"profile", profile.nameInScripts()}}, Tr::tr("The profile %1 is chosen.").arg(profile.title())};
}

ProfileReply newProfile(const ProfileStore& store, const ProfileOrder& order) {
    return nowPlaying(store.create(order.name));
}

ProfileReply useProfile(const ProfileStore& store, const ProfileOrder& order) {
    return nowPlaying(store.choose(store.find(order.name).id));
}

ProfileReply renameProfile(const ProfileStore& store, const ProfileOrder& order) {
    const Profile profile = store.rename(store.find(order.name).id, order.other);
    return {{{"profile", profile.name}}, Tr::tr("The profile is now called %1.").arg(profile.name)};
}

ProfileReply writeProfile(const ProfileStore& store, const ProfileOrder& order) {
    const ProfileExport done = exportProfile(dataFolder(), store.find(order.name).id, order.other);
    QJsonArray damaged;
    for (const GameId game : done.damaged)
        damaged << number(game);
    return {{{"file", order.other},
             {"games", done.written.games},
             {"exercises", done.written.exercises},
             {"damaged", damaged}},
            describe(done, order.other)};
}

ProfileReply readProfile(const ProfileStore& /*store*/, const ProfileOrder& order) {
    const ProfileImport done = importProfile(dataFolder(), order.other);
    return {{{"profile", done.profile.nameInScripts()}, {"games", done.games}, {"attempts", done.attempts}},
            describe(done)};
}

ProfileReply deleteProfile(const ProfileStore& store, const ProfileOrder& order) {
    const Profile profile = store.find(order.name);
    if (const Belongings has = store.belongings(profile.id); !has.isEmpty() && !order.confirmed)
        throw InputError(Tr::tr("The profile %1 is not empty (%2). To delete all of it for good, add --yes.")
                             .arg(profile.title(), describe(has)));
    store.remove(profile.id);
    return {{{"deleted", profile.nameInScripts()}}, Tr::tr("The profile %1 is deleted.").arg(profile.title())};
}

} // namespace

void addProfileCommands(CliCommand program) {
    CliCommand group =
        program.group("profile", Tr::tr("Keep apart the games and progress of people who share a machine"));
    const auto order = std::make_shared<ProfileOrder>();
    const auto add = [&](const char* name, const QString& help, auto work) {
        return group.add(name, help, [order, work](Services&, const Invocation& call) {
            const ProfileReply reply = work(ProfileStore(dataFolder()), *order);
            if (call.json)
                printJson(reply.json);
            else
                print(reply.text);
            return ExitStatus::Done;
        });
    };
    const auto named = [&](CliCommand command) {
        command.text("NAME", "NAME", Tr::tr("The profile's name"), CliCommand::Count::Required,
                     [order](const QString& name) { order->name = name; });
        return command;
    };
    const auto takeOther = [&](CliCommand command, const char* name, const QString& help) {
        command.text(name, name, help, CliCommand::Count::Required,
                     [order](const QString& text) { order->other = text; });
    };
    add("list", Tr::tr("List the profiles, the chosen one first"), listProfiles);
    named(add("new", Tr::tr("Make a profile, and choose it"), newProfile));
    named(add("use", Tr::tr("Choose a profile, for the window and for commands"), useProfile));
    takeOther(named(add("rename", Tr::tr("Give a profile another name"), renameProfile)), "NEW",
              Tr::tr("The new name"));
    takeOther(named(add("export", Tr::tr("Write a profile's games and progress into one file"), writeProfile)), "FILE",
              Tr::tr("The file to write"));
    takeOther(add("import", Tr::tr("Add what an exported profile holds"), readProfile), "FILE",
              Tr::tr("The exported profile"));
    named(add("delete", Tr::tr("Delete a profile with its games and progress"), deleteProfile))
        .flag("--yes", Tr::tr("Delete it even if it is not empty"), [order] { order->confirmed = true; });
}

} // namespace duel
