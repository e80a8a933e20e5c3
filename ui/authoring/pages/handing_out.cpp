#include "ui/authoring/pages/handing_out.h"

#include "engine/base/tr.h"
#include "engine/packs/sharing/student_edition.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/file_choice.h"
#include "ui/widgets/page.h"
#include "ui/widgets/sheet.h"

namespace duel {
namespace {

QString contentsOf(const StudentEdition& edition) {
    return Tr::tr("It holds %n file(s), and none of your %1 teacher's files.", nullptr, edition.files)
        .arg(edition.withheld);
}

void exportZip(const Bench& bench, const QString& file) {
    const auto write = [folder = bench.document.folder(), file](const Errand::Report& report,
                                                                const std::stop_token& stop) {
        return exportPack(folder, file, report, stop);
    };
    bench.errand.start(Tr::tr("Writing the zip…"), write, [bench](const StudentEdition& edition) {
        bench.notice.say(Tone::Good, Tr::tr("Give students %1.").arg(edition.path) + ' ' + contentsOf(edition));
    });
}

void publish(const Bench& bench, const QString& repository, const QString& message) {
    const auto write = [folder = bench.document.folder(), repository, message](const Errand::Report& report,
                                                                               const std::stop_token& stop) {
        return publishPack(folder, repository, message, report, stop);
    };
    bench.errand.start(Tr::tr("Publishing…"), write, [bench](const StudentEdition& edition) {
        bench.notice.say(Tone::Good,
                         (edition.commit.isEmpty()
                              ? Tr::tr("%1 is up to date.")
                              : Tr::tr("Published to %1. Push it to your git host, and give students its URL."))
                                 .arg(edition.path) +
                             ' ' + contentsOf(edition));
    });
}

void askToPublish(const Bench& bench) {
    QLineEdit* repository = makeField(Tr::tr("Repository's folder"), bench.document.folder() + "-students");
    QLineEdit* message = makeField(Tr::tr("What is new, for students"), {}, Tr::tr("Optional"));
    QLayout* fields =
        makeColumn({makeParagraph(Tr::tr(
                        "The student edition becomes a commit in a git repository of its own, which is made if the "
                        "folder is new. Publish to the same one each time, and students can update.")),
                    labelled(repository, {makeFolderButton(repository)}), labelled(message)},
                   12);
    showForm(bench.page, Tr::tr("Publish with git"), fields, Tr::tr("Publish"), [=] {
        if (!isFilled(repository))
            return false;
        publish(bench, pathIn(repository), message->text().trimmed());
        return true;
    });
}

} // namespace

void askToHandOut(const Bench& bench) {
    QPushButton* zip =
        onClick(new ChoiceCard("pack", theme().defender, Tr::tr("Export a zip"),
                               Tr::tr("One file, to mail or to put on your course's site.")),
                [bench] {
                    Sheet::closeAll(bench.page);
                    chooseNewFile(bench.page, Tr::tr("Save the student edition"), bench.document.pack().name + ".zip",
                                  [bench](const QString& file) { exportZip(bench, file); });
                });
    QPushButton* git = onClick(new ChoiceCard("timeline", theme().attacker, Tr::tr("Publish with git"),
                                              Tr::tr("Students install from a URL, and update with a click.")),
                               [bench] { askToPublish(bench); });
    QWidget* choices = makeBox(
        makeColumn({makeRow({zip, git}, 12),
                    makeParagraph(Tr::tr(
                        "Solutions, marks and hidden mutants stay with you. A student who opens the files can read the "
                        "hints, the explanations, the given mutants and the answers of equivalence puzzles."))},
                   12, {16, 14, 16, 12}));
    choices->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    choices->setFocusProxy(zip);
    new Sheet(bench.page, Tr::tr("Hand out the student edition"), choices, 640);
}

} // namespace duel
