#include "ui/grading/grading_page.h"

#include "engine/base/tr.h"
#include "engine/grading/grading.h"
#include "engine/packs/format/pack_translations.h"
#include "ui/authoring/document/recent_packs.h"
#include "ui/grading/grades_view.h"
#include "ui/widgets/file_choice.h"

#include <QDir>

namespace duel {

GradingPage::GradingPage(WindowServices& services)
    : services_(services), packs_(makeChoice({}, 0)), exercises_(makeChoice({}, 0)),
      submissions_(named("hand-ins", makeField(Tr::tr("Hand-ins"), {}, Tr::tr("A folder or a zip")))),
      roster_(makeField(Tr::tr("Class list"), {}, Tr::tr("Optional"))),
      out_(makeField(Tr::tr("Folder for the results"))), notice_(new Notice(Tr::tr("Message"))),
      results_(new Card(Tr::tr("Grades"),
                        makePlaceholder(Tr::tr(
                            "Each student's grades will appear here, with the mutants that the class missed most.\n\n"
                            "Everything is run again in the sandbox, and no stored score is believed.")))),
      place_(makeColumn({{results_, 1}, notice_})), listing_(services.disk), reading_(services.disk),
      grading_(services, services.jvm, *notice_) {
    setBody(new PageBar(this, Tr::tr("Home"), Tr::tr("Grade hand-ins")), {{makeRow({makeForm(), {place_, 1}}), 1}});
    setFocusProxy(packs_);
    connect(packs_, &QComboBox::currentIndexChanged, this, &GradingPage::listExercises);
    connect(submissions_, &QLineEdit::textChanged, this, [this] {
        const QFileInfo source(QDir::cleanPath(pathIn(submissions_)));
        if (!out_->isModified())
            out_->setText(source.filePath().isEmpty()
                              ? QString()
                              : shortPath(source.dir().filePath(source.fileName().remove(".zip", Qt::CaseInsensitive) +
                                                                "-grades")));
    });
    listPacks();
}

QWidget* GradingPage::makeForm() {
    named("pack", packs_)->setAccessibleName(Tr::tr("Pack"));
    named("exercise", exercises_)->setAccessibleName(Tr::tr("Exercise"));
    for (QComboBox* box : {packs_, exercises_})
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QPushButton* other =
        onClick(named("choose-pack", makeIconButton(Tr::tr("Choose a pack's folder"), "folder")), [this] {
            chooseFolder(this, Tr::tr("Choose a pack's folder"), [this](const QString& folder) {
                packs_->insertItem(0, QDir(folder).dirName(), folder);
                packs_->setCurrentIndex(0);
            });
        });
    QPushButton* roster = onClick(makeIconButton(Tr::tr("Choose a class list"), "file"), [this] {
        chooseFile(this, Tr::tr("Choose a class list"), Tr::tr("Text files (*.txt);;All files (*)"),
                   [this](const QString& file) { roster_->setText(file); });
    });
    QPushButton* out = onClick(makeIconButton(Tr::tr("Choose the folder for the results"), "folder"), [this] {
        chooseFolder(this, out_->accessibleName(), [this](const QString& folder) {
            out_->setText(folder);
            out_->setModified(true);
        });
    });
    const auto explained = [](QLayout* field, const QString& text) {
        return makeColumn({field, makeParagraph(text, Type::Caption)}, 4);
    };
    QLayout* fields =
        makeColumn({explained(labelled(packs_, {other}), Tr::tr("Your own copy has the hidden mutants.")),
                    labelled(exercises_),
                    explained(makeColumn({labelled(submissions_),
                                          makeRow({makeFolderButton(submissions_), makeZipButton(submissions_)}, 6)},
                                         6),
                              Tr::tr("Hand-ins or plain JUnit files, also in a download from Moodle or Canvas.")),
                    explained(labelled(roster_, {roster}),
                              Tr::tr("A name on each line, so that those who sent nothing get a row.")),
                    labelled(out_, {out}),
                    {}},
                   12, {14, 10, 12, 10});
    QPushButton* begin = makeStartButton("grade", Tr::tr("Grade"), "grade", [this] { start(); });
    auto* card = new Card(Tr::tr("What to grade"), makeScrolled(makeBox(fields)));
    card->addFooter(makeRow({begin}));
    fixWidth(card, 310);
    return card;
}

void GradingPage::listPacks() {
    const auto list = [services = &services_] {
        std::vector<RecentPack> packs = recentPacks(services->folder);
        for (const LocatedPack& found : services->packs.list())
            packs.push_back({found.folder,
                             (found.origin == PackOrigin::BuiltIn ? Tr::tr("%1 (built in)") : Tr::tr("%1 (installed)"))
                                 .arg(found.pack.title)});
        return packs;
    };
    listing_.start(
        list,
        [this](const std::vector<RecentPack>& packs) {
            for (const RecentPack& pack : packs)
                packs_->addItem(pack.title, pack.folder);
        },
        reportIn(*notice_));
}

void GradingPage::listExercises() {
    exercises_->clear();
    exercises_->addItem(Tr::tr("All exercises"));
    reading_.start([folder = packs_->currentData().toString()] { return translatedPack(loadPack(folder)); },
                   [this](const Pack& pack) {
                       for (const Exercise* exercise : pack.exercises())
                           exercises_->addItem(exercise->title, exercise->name);
                   },
                   reportIn(*notice_));
}

void GradingPage::start() {
    if (grading_.isRunning())
        return;
    if (packs_->count() == 0 || !isFilled(submissions_) || !isFilled(out_)) {
        notice_->say(Tone::Info, Tr::tr("Choose a pack, the hand-ins, and a folder for the results."));
        return;
    }
    const GradingJob choices{
        {}, exercises_->currentData().toString(), pathIn(submissions_), pathIn(out_), pathIn(roster_)};
    const auto run = [choices, folder = packs_->currentData().toString(),
                      worker = &services_.worker](const ProgressJob::Report& report, const std::stop_token& stop) {
        GradingJob job = choices;
        job.pack = translatedPack(loadPack(folder));
        return grade(job, *worker, report, stop);
    };
    grading_.start(Tr::tr("Grading…"), run, [this](const GradeSheet& sheet) { showSheet(sheet); });
}

void GradingPage::showSheet(const GradeSheet& sheet) {
    delete results_;
    results_ = makeGradesView(sheet, *notice_);
    place_->insertWidget(0, results_, 1);
    results_->setFocus();
    if (!sheet.remarks.isEmpty())
        notice_->say(Tone::Info, sheet.remarks.join('\n'));
}

} // namespace duel
