#include "app/pack/commands.h"
#include "app/pack/sharing.h"

#include "engine/base/tr.h"
#include "engine/packs/import/pack_import.h"
#include "engine/packs/sharing/student_edition.h"

#include <QDir>
#include <QJsonArray>

namespace duel {
namespace {

struct EditionArguments {
    QString from{};
    QString to{};
    QString message{};
};

ExitStatus reportEdition(const StudentEdition& edition, const QString& sentence, bool json) {
    if (json) {
        QJsonObject object{{"path", edition.path}, {"files", edition.files}, {"withheld", edition.withheld}};
        if (!edition.commit.isEmpty())
            object["commit"] = edition.commit;
        printJson(object);
    } else {
        print(sentence.arg(edition.path));
        print(Tr::tr("It has %n file(s).", nullptr, edition.files) + ' ' +
              Tr::tr("%n file(s) of teacher material stayed behind.", nullptr, edition.withheld));
    }
    return ExitStatus::Done;
}

ExitStatus importPuzzles(const EditionArguments& wanted, bool json) {
    const PackImport done = importPack(wanted.from, wanted.to);
    QJsonArray exercises;
    for (const Exercise* exercise : done.pack.exercises())
        exercises << exerciseJson(*exercise);
    if (json) {
        QJsonArray losses;
        for (const ImportLoss& loss : done.losses)
            losses << QJsonObject{{"path", loss.path}, {"reason", loss.reason}};
        printJson({{"pack", done.pack.name},
                   {"folder", QDir(wanted.to).absolutePath()},
                   {"exercises", exercises},
                   {"notCarriedOver", losses}});
        return ExitStatus::Done;
    }
    print(Tr::tr("Imported %n puzzle(s) as the pack %1 in %2.", nullptr, static_cast<int>(exercises.size()))
              .arg(done.pack.name, wanted.to));
    print(done.losses.empty() ? Tr::tr("Everything was carried over.") : Tr::tr("Not carried over:"));
    for (const ImportLoss& loss : done.losses)
        print("  " + loss.path + ": " + loss.reason);
    print(Tr::tr("Check it with: mutant-duel pack check DIR"));
    return ExitStatus::Done;
}

} // namespace

void addPackEditionCommands(CliCommand pack) {
    const auto wanted = std::make_shared<EditionArguments>();
    const auto from = [wanted](const QString& path) { wanted->from = path; };
    const auto to = [wanted](const QString& path) { wanted->to = path; };
    const auto required = CliCommand::Count::Required;

    CliCommand zip =
        pack.add("export", Tr::tr("Write the student edition as a zip"), [wanted](Services&, const Invocation& call) {
            return reportEdition(exportPack(wanted->from, wanted->to), Tr::tr("The student edition is in %1."),
                                 call.json);
        });
    zip.text("DIR", "DIR", Tr::tr("The pack's folder"), required, from);
    zip.text("FILE", "FILE.zip", Tr::tr("The zip to write"), required, to);

    CliCommand git = pack.add(
        "publish", Tr::tr("Commit the student edition to a git repository"),
        [wanted](Services&, const Invocation& call) {
            const StudentEdition edition = publishPack(wanted->from, wanted->to, wanted->message);
            return reportEdition(
                edition,
                edition.commit.isEmpty()
                    ? Tr::tr("The student edition in %1 was up to date.")
                    : Tr::tr("The student edition is committed in %1. Push it to where students can reach it."),
                call.json);
        });
    git.text("DIR", "DIR", Tr::tr("The pack's folder"), required, from);
    git.text("OUT", "DIR", Tr::tr("A new folder, or the repository that you published to before"), required, to);
    git.text("-m,--message", "TEXT", Tr::tr("The commit's message, which students can read"),
             CliCommand::Count::Optional, [wanted](const QString& text) { wanted->message = text; });

    CliCommand foreign =
        pack.add("import", Tr::tr("Make a pack from Code Defenders puzzles"),
                 [wanted](Services&, const Invocation& call) { return importPuzzles(*wanted, call.json); });
    foreign.text("SOURCE", "PATH", Tr::tr("A puzzle, a chapter or a course, as a folder or a zip"), required, from);
    foreign.text("DIR", "DIR", Tr::tr("A new or empty folder, which gives the pack its name"), required, to);
}

} // namespace duel
