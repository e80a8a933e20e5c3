#include "app/subcommands.h"

#include "engine/base/enum_texts.h"
#include "engine/base/tr.h"
#include "engine/packs/sharing/pack_installer.h"

namespace duel {
namespace {

struct InstallArguments {
    QString pack{}; ///< Its source or its name.
    Replacing replacing = Replacing::No;
};

QJsonObject installationJson(const PackInstallation& done) {
    return {{"pack", done.name},
            {"title", done.title},
            {"outcome", nameOf(done.outcome)},
            {"exercises", done.exercises},
            {"added", toJson(done.added)},
            {"changed", toJson(done.changed)},
            {"removed", toJson(done.removed)},
            {"messages", toJson(done.messages)}};
}

QStringList installationLines(const PackInstallation& done) {
    using enum InstallOutcome;
    const QString sentence =
        textFor(done.outcome, {{Installed, Tr::tr("Installed %1, with %n exercise(s).", nullptr, done.exercises)},
                               {Updated, Tr::tr("Updated %1. Your progress is kept.")},
                               {Unchanged, Tr::tr("%1 is up to date.")}});
    QStringList lines{sentence.arg(done.name)};
    for (const QString& line : describeUpdate(done, std::identity()))
        lines << "  " + QString(line).replace('\n', "\n    ");
    return lines;
}

ExitStatus runInstall(const InstallArguments& wanted, const CliCall& call) {
    try {
        const PackInstallation done = installPack(call.services.packs, wanted.pack, wanted.replacing);
        return call.reply(installationJson(done), installationLines(done));
    } catch (const PackNameTaken& error) {
        throw InputError(error.message() + ' ' + Tr::tr("With --replace, this one takes its place and its progress."));
    }
}

/// If one pack fails, the others are still updated.
ExitStatus runUpdate(const InstallArguments& wanted, const CliCall& call) {
    QStringList names{wanted.pack};
    if (wanted.pack.isEmpty()) {
        names.clear();
        for (const LocatedPack& located : call.services.packs.list())
            if (located.origin == PackOrigin::Installed)
                names << located.folder.section('/', -1);
    }
    QJsonArray all;
    ExitStatus status = ExitStatus::Done;
    for (const QString& name : names) {
        try {
            const PackInstallation done = updatePack(call.services.packs, name);
            all << installationJson(done);
            if (!call.json)
                print(installationLines(done).join('\n'));
        } catch (const InputError& error) {
            warn(Tr::tr("%1 was not updated. %2").arg(name, error.message()));
            all << QJsonObject{{"pack", name}, {"outcome", "failed"}, {"message", error.message()}};
            status = ExitStatus::BadInput;
        }
    }
    return call.reply({{"packs", all}}, names.isEmpty() ? QStringList{Tr::tr("No pack is installed.")} : QStringList(),
                      status);
}

ExitStatus runRemove(const InstallArguments& wanted, const CliCall& call) {
    removePack(call.services.packs, wanted.pack);
    return call.reply({{"pack", wanted.pack}, {"outcome", "removed"}},
                      {Tr::tr("Removed %1. Your progress is kept, in case you install it again.").arg(wanted.pack)});
}

} // namespace

void addPackInstallCommands(CliCommand pack) {
    const auto wanted = std::make_shared<InstallArguments>();
    pack.add("install", Tr::tr("Install a pack"), runInstall, wanted)
        .required("SOURCE", "URL|FILE.zip|DIR", Tr::tr("A git URL, a zip or a folder"), wanted->pack)
        .flag("--replace", Tr::tr("Replace a pack of the same name that came from elsewhere"), wanted->replacing,
              Replacing::Yes);
    pack.add("update", Tr::tr("Fetch installed packs again from where they came"), runUpdate, wanted)
        .optional("PACK", "NAME", Tr::tr("An installed pack; without it, all of them"), wanted->pack);
    pack.add("remove", Tr::tr("Remove an installed pack, and keep its progress"), runRemove, wanted)
        .required("PACK", "NAME", Tr::tr("An installed pack"), wanted->pack);
}

} // namespace duel
