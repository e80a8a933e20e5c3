#include "app/pack/sharing.h"

#include "engine/base/tr.h"
#include "engine/packs/sharing/pack_history.h"

#include <QJsonArray>

namespace duel {
namespace {

struct HistoryArguments {
    QString folder{};
    QString snapshot{};
    QString message{};
    QStringList paths{};
};

QJsonValue snapshotJson(const std::optional<PackSnapshot>& snapshot) {
    if (!snapshot)
        return {};
    return QJsonObject{
        {"id", snapshot->id}, {"message", snapshot->message}, {"time", snapshot->time.toUTC().toString(Qt::ISODate)}};
}

ExitStatus recordSnapshot(const HistoryArguments& wanted, bool json) {
    const std::optional<PackSnapshot> taken = takeSnapshot(wanted.folder, wanted.message);
    if (json)
        printJson({{"snapshot", snapshotJson(taken)}});
    else
        print(taken ? Tr::tr("Took the snapshot %1.").arg(taken->shortId())
                    : Tr::tr("Nothing has changed since the last snapshot."));
    return ExitStatus::Done;
}

ExitStatus listSnapshots(const HistoryArguments& wanted, bool json) {
    QJsonArray all;
    std::vector<QStringList> rows;
    for (const PackSnapshot& snapshot : snapshotsOf(wanted.folder)) {
        all << snapshotJson(snapshot);
        rows.push_back(
            {snapshot.shortId(), snapshot.time.toString("yyyy-MM-dd HH:mm"), snapshot.message.section('\n', 0, 0)});
    }
    if (json)
        printJson({{"snapshots", all}});
    else if (rows.empty())
        print(Tr::tr("The pack has no snapshot yet."));
    else
        printTable(rows);
    return ExitStatus::Done;
}

ExitStatus showPackChanges(const HistoryArguments& wanted, bool json) {
    QJsonArray all;
    for (const PackFileChange& change : changesSinceSnapshot(wanted.folder, wanted.snapshot)) {
        if (json)
            all << QJsonObject{{"path", change.path}, {"change", nameOf(change.fate)}, {"patch", change.patch}};
        else
            printExactly(change.patch.chopped(1));
    }
    if (json)
        printJson({{"files", all}});
    return ExitStatus::Done;
}

ExitStatus runRestore(const HistoryArguments& wanted, bool json) {
    const PackRestoration done = restoreSnapshot(wanted.folder, wanted.snapshot, wanted.paths);
    if (json) {
        printJson({{"files", done.files}, {"kept", snapshotJson(done.kept)}});
        return ExitStatus::Done;
    }
    print(Tr::tr("Restored %n file(s).", nullptr, done.files));
    if (done.kept)
        print(Tr::tr("What the folder held before is in the snapshot %1.").arg(done.kept->shortId()));
    return ExitStatus::Done;
}

} // namespace

void addPackHistoryCommands(CliCommand pack) {
    const auto wanted = std::make_shared<HistoryArguments>();
    const auto add = [&](const char* name, const QString& help, ExitStatus (*work)(const HistoryArguments&, bool)) {
        CliCommand command = pack.add(
            name, help, [wanted, work](Services&, const Invocation& call) { return work(*wanted, call.json); });
        command.text("DIR", "DIR", Tr::tr("The pack's folder"), CliCommand::Count::Required,
                     [wanted](const QString& folder) { wanted->folder = folder; });
        return command;
    };
    const auto takeId = [wanted](const QString& id) { wanted->snapshot = id; };
    add("snapshot", Tr::tr("Record a pack's folder in its history"), recordSnapshot)
        .text("-m,--message", "TEXT", Tr::tr("What has changed"), CliCommand::Count::Optional,
              [wanted](const QString& text) { wanted->message = text; });
    add("history", Tr::tr("List a pack's snapshots"), listSnapshots);
    add("diff", Tr::tr("Show what has changed since a snapshot"), showPackChanges)
        .text("SNAPSHOT", "ID", Tr::tr("The start of its id; without it, the last one"), CliCommand::Count::Optional,
              takeId);
    CliCommand restore = add("restore", Tr::tr("Go back to a snapshot, after recording what is there now"), runRestore);
    restore.text("SNAPSHOT", "ID", Tr::tr("The start of its id"), CliCommand::Count::Required, takeId);
    restore.text("--only", "PATH", Tr::tr("Restore just this file or folder of the pack"), CliCommand::Count::Repeated,
                 [wanted](const QString& path) { wanted->paths << path; });
}

} // namespace duel
