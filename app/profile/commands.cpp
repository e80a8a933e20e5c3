#include "app/subcommands.h"

#include "engine/base/json_array.h"
#include "engine/base/tr.h"
#include "engine/store/profile_file/profile_file.h"

namespace duel {
namespace {

struct ProfileOrder {
    QString name{};
    QString other{}; ///< The new name, or the file.
    bool confirmed = false;
};

ExitStatus listProfiles(const CliCall& call) {
    const ProfileStore store(dataFolder());
    QJsonArray all;
    QStringList lines;
    for (const Profile& profile : store.list()) {
        const Belongings has = store.belongings(profile.id);
        const bool chosen = all.isEmpty();
        all << QJsonObject{
            {"name", profile.nameInScripts()}, {"chosen", chosen}, {"games", has.games}, {"exercises", has.exercises}};
        lines << (chosen ? "* " : "  ") + profile.title() + " (" + describe(has) + ')';
    }
    return call.reply({{"profiles", all}}, lines);
}

ExitStatus reportChosen(const Profile& profile, const CliCall& call) {
    return call.reply({{"profile", profile.nameInScripts()}},
                      {Tr::tr("The profile %1 is chosen.").arg(profile.title())});
}

ExitStatus newProfile(const ProfileOrder& order, const CliCall& call) {
    return reportChosen(ProfileStore(dataFolder()).create(order.name), call);
}

ExitStatus useProfile(const ProfileOrder& order, const CliCall& call) {
    const ProfileStore store(dataFolder());
    return reportChosen(store.choose(store.find(order.name).id), call);
}

ExitStatus renameProfile(const ProfileOrder& order, const CliCall& call) {
    const ProfileStore store(dataFolder());
    const Profile profile = store.rename(store.find(order.name).id, order.other);
    return call.reply({{"profile", profile.name}}, {Tr::tr("The profile is now called %1.").arg(profile.name)});
}

ExitStatus writeProfile(const ProfileOrder& order, const CliCall& call) {
    const ProfileExport done = exportProfile(dataFolder(), ProfileStore(dataFolder()).find(order.name).id, order.other);
    return call.reply({{"file", order.other},
                       {"games", done.written.games},
                       {"exercises", done.written.exercises},
                       {"damaged", jsonArrayOf(done.damaged, [](GameId game) { return number(game); })}},
                      {describe(done, order.other)});
}

ExitStatus readProfile(const ProfileOrder& order, const CliCall& call) {
    const ProfileImport done = importProfile(dataFolder(), order.other);
    return call.reply({{"profile", done.profile.nameInScripts()}, {"games", done.games}, {"attempts", done.attempts}},
                      {describe(done)});
}

ExitStatus deleteProfile(const ProfileOrder& order, const CliCall& call) {
    const ProfileStore store(dataFolder());
    const Profile profile = store.find(order.name);
    if (const Belongings has = store.belongings(profile.id); !has.isEmpty() && !order.confirmed)
        throw InputError(Tr::tr("The profile %1 is not empty (%2). To delete all of it for good, add --yes.")
                             .arg(profile.title(), describe(has)));
    store.remove(profile.id);
    return call.reply({{"deleted", profile.nameInScripts()}},
                      {Tr::tr("The profile %1 is deleted.").arg(profile.title())});
}

} // namespace

void addProfileCommands(CliCommand program) {
    CliCommand group =
        program.group("profile", Tr::tr("Keep apart the games and progress of people who share a machine"));
    const auto order = std::make_shared<ProfileOrder>();
    const auto addNamed = [&](const char* name, const QString& help, auto work) {
        return group.add(name, help, work, order).required("NAME", "NAME", Tr::tr("The profile's name"), order->name);
    };
    group.add("list", Tr::tr("List the profiles, the chosen one first"), listProfiles);
    addNamed("new", Tr::tr("Make a profile, and choose it"), newProfile);
    addNamed("use", Tr::tr("Choose a profile, for the window and for commands"), useProfile);
    addNamed("rename", Tr::tr("Give a profile another name"), renameProfile)
        .required("NEW", "NEW", Tr::tr("The new name"), order->other);
    addNamed("export", Tr::tr("Write a profile's games and progress into one file"), writeProfile)
        .required("FILE", "FILE", Tr::tr("The file to write"), order->other);
    group.add("import", Tr::tr("Add what an exported profile holds"), readProfile, order)
        .required("FILE", "FILE", Tr::tr("The exported profile"), order->other);
    addNamed("delete", Tr::tr("Delete a profile with its games and progress"), deleteProfile)
        .flag("--yes", Tr::tr("Delete it even if it is not empty"), order->confirmed);
}

} // namespace duel
