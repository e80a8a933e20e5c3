#include "app/pack/commands.h"

#include "engine/base/tr.h"
#include "engine/packs/format/pack_writer.h"

#include <QDir>

namespace duel {
namespace {

ExitStatus writeStarterPack(const QString& folder, bool json) {
    const QDir place(QDir::cleanPath(QDir(folder).absolutePath()));
    const Pack pack = starterPack(place.dirName());
    createPack(folder, pack);
    if (json)
        printJson({{"pack", pack.name}, {"folder", place.path()}});
    else
        print(Tr::tr("The pack %1 is in %2, with one exercise to start from. Check it with: mutant-duel pack check DIR")
                  .arg(pack.name, folder));
    return ExitStatus::Done;
}

} // namespace

void addPackNew(CliCommand pack) {
    const auto folder = std::make_shared<QString>();
    pack.add("new", Tr::tr("Write a small pack to start from"),
             [folder](Services&, const Invocation& call) { return writeStarterPack(*folder, call.json); })
        .text("DIR", "DIR", Tr::tr("A new or empty folder, which gives the pack its name"), CliCommand::Count::Required,
              [folder](const QString& path) { *folder = path; });
}

} // namespace duel
