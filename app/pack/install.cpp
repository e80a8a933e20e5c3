#include "app/pack/sharing.h"

#include "engine/base/tr.h"
#include "engine/packs/sharing/pack_installer.h"

#include <QJsonArray>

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
            {"added", QJsonArray::fromStringList(done.added)},
            {"changed", QJsonArray::fromStringList(done.changed)},
            {"removed", QJsonArray::fromStringList(done.removed)}};
}

void printInstallation(const PackInstallation& done) {
    const QStringList sentences{Tr::tr("Installed %1, with %n exercise(s).", nullptr, done.exercises),
                                Tr::tr("Updated %1. Your progress is kept."), Tr::tr("%1 is up to date.")};
    print(sentences.at(static_cast<qsizetype>(done.outcome)).arg(done.name));
    for (const auto& [line, names] :
         {std::pair(Tr::tr("New: %1"), done.added), std::pair(Tr::tr("Changed: %1"), done.changed),
          std::pair(Tr::tr("Gone: %1"), done.removed)})
        if (!names.isEmpty())
            print("  " + line.arg(names.join(", ")));
}

ExitStatus runInstall(const InstallArguments& wanted, Services& services, bool json) {
    try {
        const PackInstallation done = installPack(services.packs, wanted.pack, wanted.replacing);
        json ? printJson(installationJson(done)) : printInstallation(done);
    } catch (const PackNameTaken& error) {
        throw InputError(error.message() + ' ' + Tr::tr("With --replace, this one takes its place and its progress."));
    }
    return ExitStatus::Done;
}

/// If one pack fails, the others are still updated.
ExitStatus runUpdate(const InstallArguments& wanted, Services& services, bool json) {
    QStringList names{wanted.pack};
    if (wanted.pack.isEmpty()) {
        names.clear();
        for (const LocatedPack& located : services.packs.list())
            if (located.origin == PackOrigin::Installed)
                names << located.folder.section('/', -1);
    }
    QJsonArray all;
    ExitStatus status = ExitStatus::Done;
    for (const QString& name : names) {
        try {
            const PackInstallation done = updatePack(services.packs, name);
            all << installationJson(done);
            if (!json)
                printInstallation(done);
        } catch (const InputError& error) {
            warn(Tr::tr("%1 was not updated. %2").arg(name, error.message()));
            all << QJsonObject{{"pack", name}, {"outcome", "failed"}, {"message", error.message()}};
            status = ExitStatus::BadInput;
        }
    }
    if (json)
        printJson({{"packs", all}});
    else if (names.isEmpty())
        print(Tr::tr("No pack is installed."));
    return status;
}

ExitStatus runRemove(const InstallArguments& wanted, Services& services, bool json) {
    removePack(services.packs, wanted.pack);
    json ? printJson({{"pack", wanted.pack}, {"outcome", "removed"}})
         : print(Tr::tr("Removed %1. Your progress is kept, in case you install it again.").arg(wanted.pack));
    return ExitStatus::Done;
}

} // namespace

void addPackInstallCommands(CliCommand pack) {
    const auto wanted = std::make_shared<InstallArguments>();
    const auto take = [wanted](const QString& text) { wanted->pack = text; };
    const auto running = [wanted](auto work) {
        return
            [wanted, work](Services& services, const Invocation& call) { return work(*wanted, services, call.json); };
    };
    CliCommand install = pack.add("install", Tr::tr("Install a pack"), running(runInstall));
    install.text("SOURCE", "URL|FILE.zip|DIR", Tr::tr("A git URL, a zip or a folder"), CliCommand::Count::Required,
                 take);
    install.flag("--replace", Tr::tr("Replace a pack of the same name that came from elsewhere"),
                 [wanted] { wanted->replacing = Replacing::Yes; });
    pack.add("update", Tr::tr("Fetch installed packs again from where they came"), running(runUpdate))
        .text("PACK", "NAME", Tr::tr("An installed pack; without it, all of them"), CliCommand::Count::Optional, take);
    pack.add("remove", Tr::tr("Remove an installed pack, and keep its progress"), running(runRemove))
        .text("PACK", "NAME", Tr::tr("An installed pack"), CliCommand::Count::Required, take);
}

} // namespace duel
