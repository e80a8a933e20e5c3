#include "app/subcommands.h"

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

ExitStatus recordSnapshot(const HistoryArguments& wanted, const CliCall& call) {
    const std::optional<PackSnapshot> taken = takeSnapshot(wanted.folder, wanted.message);
    return call.reply({{"snapshot", snapshotJson(taken)}},
                      {taken ? Tr::tr("Took the snapshot %1.").arg(taken->shortId())
                             : Tr::tr("Nothing has changed since the last snapshot.")});
}

ExitStatus listSnapshots(const HistoryArguments& wanted, const CliCall& call) {
    QJsonArray all;
    std::vector<QStringList> rows;
    for (const PackSnapshot& snapshot : snapshotsOf(wanted.folder)) {
        all << snapshotJson(snapshot);
        rows.push_back(
            {snapshot.shortId(), snapshot.time.toString("yyyy-MM-dd HH:mm"), snapshot.message.section('\n', 0, 0)});
    }
    return call.reply({{"snapshots", all}},
                      rows.empty() ? QStringList{Tr::tr("The pack has no snapshot yet.")} : tableLines(rows));
}

ExitStatus showPackChanges(const HistoryArguments& wanted, const CliCall& call) {
    QJsonArray all;
    for (const PackFileChange& change : changesSinceSnapshot(wanted.folder, wanted.snapshot)) {
        if (call.json)
            all << QJsonObject{{"path", change.path}, {"change", nameOf(change.fate)}, {"patch", change.patch}};
        else
            printExactly(change.patch.chopped(1));
    }
    return call.reply({{"files", all}}, {});
}

ExitStatus runRestore(const HistoryArguments& wanted, const CliCall& call) {
    const PackRestoration done = restoreSnapshot(wanted.folder, wanted.snapshot, wanted.paths);
    QStringList lines{Tr::tr("Restored %n file(s).", nullptr, done.files)};
    if (done.kept)
        lines << Tr::tr("What the folder held before is in the snapshot %1.").arg(done.kept->shortId());
    return call.reply({{"files", done.files}, {"kept", snapshotJson(done.kept)}}, lines);
}

} // namespace

void addPackHistoryCommands(CliCommand pack) {
    const auto wanted = std::make_shared<HistoryArguments>();
    const auto add = [&](const char* name, const QString& help, auto work) {
        return pack.add(name, help, work, wanted).required("DIR", "DIR", Tr::tr("The pack's folder"), wanted->folder);
    };
    add("snapshot", Tr::tr("Record a pack's folder in its history"), recordSnapshot)
        .optional("-m,--message", "TEXT", Tr::tr("What has changed"), wanted->message);
    add("history", Tr::tr("List a pack's snapshots"), listSnapshots);
    add("diff", Tr::tr("Show what has changed since a snapshot"), showPackChanges)
        .optional("SNAPSHOT", "ID", Tr::tr("The start of its id; without it, the last one"), wanted->snapshot);
    add("restore", Tr::tr("Go back to a snapshot, after recording what is there now"), runRestore)
        .required("SNAPSHOT", "ID", Tr::tr("The start of its id"), wanted->snapshot)
        .text("--only", "PATH", Tr::tr("Restore just this file or folder of the pack"), CliCommand::Count::Repeated,
              [wanted](const QString& path) { wanted->paths << path; });
}

} // namespace duel
