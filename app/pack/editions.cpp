#include "app/subcommands.h"

#include "engine/base/tr.h"
#include "engine/packs/sharing/student_edition.h"

namespace duel {
namespace {

struct EditionArguments {
    QString from{};
    QString to{};
    QString message{};
};

ExitStatus reportEdition(const StudentEdition& edition, const QString& sentence, const CliCall& call) {
    QJsonObject object{{"path", edition.path}, {"files", edition.files}, {"withheld", edition.withheld}};
    if (!edition.commit.isEmpty())
        object["commit"] = edition.commit;
    const QString counts = Tr::tr("It has %n file(s).", nullptr, edition.files) + ' ' +
                           Tr::tr("%n file(s) of teacher material stayed behind.", nullptr, edition.withheld);
    return call.reply(object, {sentence.arg(edition.path), counts});
}

ExitStatus exportEdition(const EditionArguments& wanted, const CliCall& call) {
    return reportEdition(exportPack(wanted.from, wanted.to, wanted.message), Tr::tr("The student edition is in %1."),
                         call);
}

ExitStatus publishEdition(const EditionArguments& wanted, const CliCall& call) {
    const StudentEdition edition = publishPack(wanted.from, wanted.to, wanted.message);
    const QString sentence =
        edition.commit.isEmpty()
            ? Tr::tr("The student edition in %1 was up to date.")
            : Tr::tr("The student edition is committed in %1. Push it to where students can reach it.");
    return reportEdition(edition, sentence, call);
}

} // namespace

void addPackEditionCommands(CliCommand pack) {
    const auto wanted = std::make_shared<EditionArguments>();
    const QString message = Tr::tr("What is new, which students read when they update");
    pack.add("export", Tr::tr("Write the student edition as a zip"), exportEdition, wanted)
        .required("DIR", "DIR", Tr::tr("The pack's folder"), wanted->from)
        .required("FILE", "FILE.zip", Tr::tr("The zip to write"), wanted->to)
        .optional("-m,--message", "TEXT", message, wanted->message);
    pack.add("publish", Tr::tr("Commit the student edition to a git repository"), publishEdition, wanted)
        .required("DIR", "DIR", Tr::tr("The pack's folder"), wanted->from)
        .required("OUT", "DIR", Tr::tr("A new folder, or the repository that you published to before"), wanted->to)
        .optional("-m,--message", "TEXT", message, wanted->message);
}

} // namespace duel
