#include "ui/grading/grading_page.h"

#include "engine/base/tr.h"
#include "engine/grading/grading.h"
#include "engine/packs/format/pack_translations.h"
#include "ui/authoring/document/recent_packs.h"
#include "ui/grading/grades_view.h"
#include "ui/grading/student_card.h"
#include "ui/widgets/file_choice.h"
#include "ui/widgets/narrow.h"
#include "ui/widgets/sheet.h"

#include <QDir>

namespace duel {

GradingPage::GradingPage(WindowServices& services)
    : services_(services), packs_(makeChoice({}, 0)), exercises_(makeChoice({}, 0)),
      submissions_(named("hand-ins", makeField(Tr::tr("Hand-ins"), {}, Tr::tr("A folder or a zip")))),
      roster_(named("roster", makeField(Tr::tr("Class list"), {}, Tr::tr("Optional")))),
      assignment_(named("assignment",
                        makeField(Tr::tr("Assignment in Canvas's gradebook"), {}, Tr::tr("Only if it has several")))),
      out_(makeField(Tr::tr("Folder for the results"))), notice_(new Notice(Tr::tr("Message"))),
      results_(new Card(Tr::tr("Grades"),
                        makePlaceholder(Tr::tr(
                            "Each student's grades will appear here, with the mutants that the class missed most.\n\n"
                            "Everything is run again in the sandbox, and no stored score is believed.")))),
      place_(makeColumn({{results_, 1}, notice_})), saving_(services.jvm), listing_(services.disk),
      reading_(services.disk), grading_(services, services.jvm, *notice_) {
    form_ = makeForm();
    columns_ = makeRow({form_, {place_, 1}});
    setBody(bar_ = new PageBar(this, Tr::tr("Back"), Tr::tr("Grade hand-ins")), {{columns_, 1}});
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

GradingPage::GradingPage(WindowServices& services, const QString& title, const Work& work) : GradingPage(services) {
    hasChoice_ = false;
    form_->hide();
    bar_->setTitle(title);
    setFocusProxy(nullptr);
    grading_.start(Tr::tr("Grading…"), work, [this](const GradeSheet& sheet) { showSheet(sheet); });
}

GradingPage::~GradingPage() {
    delete results_; // It shows the model.
}

void GradingPage::leave(const std::function<void()>& next) {
    save(next);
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
        chooseFile(this, Tr::tr("Choose a class list"), Tr::tr("Class lists (*.csv *.txt);;All files (*)"),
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
    QWidget* assignment = makeBox(labelled(assignment_));
    assignment->hide();
    connect(roster_, &QLineEdit::textChanged, assignment,
            [assignment](const QString& file) { assignment->setVisible(!file.isEmpty()); });
    QLayout* fields = makeColumn(
        {explained(labelled(packs_, {other}), Tr::tr("Your own copy has the hidden mutants.")),
         labelled(exercises_),
         explained(makeColumn({labelled(submissions_),
                               makeRow({makeFolderButton(submissions_), makeZipButton(submissions_)}, 6)},
                              6),
                   Tr::tr("Hand-ins or plain JUnit files, also in a download from Moodle or Canvas.")),
         explained(
             labelled(roster_, {roster}),
             Tr::tr(
                 "Names, or a CSV. Moodle's grading worksheet or Canvas's gradebook is filled in for you to upload.")),
         assignment,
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
                       for (int number = 1; pack.chapters.size() > 1 && number <= std::ssize(pack.chapters); ++number)
                           exercises_->addItem(
                               Tr::tr("Chapter %1: %2").arg(QString::number(number), pack.chapters[number - 1].title),
                               number);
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
    GradingJob choices{.submissions = pathIn(submissions_),
                       .out = pathIn(out_),
                       .roster = pathIn(roster_),
                       .assignment = assignment_->text().trimmed()};
    const QVariant part = exercises_->currentData();
    (part.typeId() == QMetaType::Int ? choices.chapter : choices.exercise) = part.toString();
    const auto run = [choices, folder = packs_->currentData().toString(),
                      worker = &services_.worker](const ProgressJob::Report& report, const std::stop_token& stop) {
        GradingJob job = choices;
        job.pack = translatedPack(loadPack(folder));
        return grade(job, *worker, report, stop);
    };
    save([this, run] {
        grading_.start(Tr::tr("Grading…"), run, [this](const GradeSheet& sheet) { showSheet(sheet); });
    });
}

void GradingPage::showSheet(const GradeSheet& sheet) {
    Sheet::closeAll(this);
    showBeside(nullptr);
    delete results_;
    model_.setSheet(sheet);
    saved_ = sheet.adjustments;
    results_ = makeGradesView(model_, *notice_, {[this](int row) { showStudent(row); }, [this] { askForWeights(); }});
    place_->insertWidget(0, results_, 1);
    results_->setFocus();
    if (const QStringList warnings = sheet.warnings + sheet.uploadRemarks; !warnings.isEmpty())
        notice_->say(Tone::Info, warnings.join('\n'));
}

void GradingPage::showBeside(QWidget* card) {
    hideAndDelete(std::exchange(student_, card));
    form_->setVisible(!card && hasChoice_);
    if (card)
        columns_->insertWidget(0, card);
}

void GradingPage::showStudent(int row) {
    // A grading would replace what is set now.
    if (grading_.isRunning())
        return;
    const StudentGrade& student = model_.sheet().students.at(row);
    Card* card =
        makeStudentCard(model_.sheet(), student, *notice_, [this, key = student.identity.key](const HandMark& mark) {
            Adjustments adjustments = model_.sheet().adjustments;
            if (mark == HandMark())
                adjustments.marks.erase(key);
            else
                adjustments.marks[key] = mark;
            adjust(adjustments);
        });
    if (hasChoice_)
        card->addTool(
            onClick(named("show-form", iconOnlyIfNarrow(makeButton(Tr::tr("Grade again…"), Look::Small, "reset"))),
                    [this] { showBeside(nullptr); }));
    fixWidths(card, 310, 240);
    showBeside(card);
}

void GradingPage::askForWeights() {
    if (grading_.isRunning())
        return;
    QBoxLayout* rows = makeColumn({}, 4);
    std::map<QString, QSpinBox*> weights;
    for (const SheetExercise& exercise : model_.sheet().exercises) {
        QSpinBox* weight = weights[exercise.name] =
            named("weight-" + exercise.name, makeNumber(0, maxWeight, exercise.weight));
        weight->setAccessibleName(exercise.title);
        rows->addLayout(makeRow(
            {{makeParagraph(exercise.name + " · " + exercise.title, Type::Body, Qt::AlignVCenter), 1}, weight}));
    }
    rows->addStretch();
    QScrollArea* list = makeScrolled(makeBox(rows));
    fixHeight(list, std::min(300, 36 * static_cast<int>(weights.size())));
    showForm(this, Tr::tr("Weights"),
             {makeParagraph(Tr::tr("An exercise of weight 2 counts twice, and one of weight 0 not at all.")), list}, {},
             Tr::tr("Set the weights"), [this, weights] {
                 Adjustments adjustments = model_.sheet().adjustments;
                 for (const auto& [name, weight] : weights)
                     adjustments.weights[name] = weight->value();
                 showBeside(nullptr);
                 adjust(adjustments);
             });
}

void GradingPage::adjust(const Adjustments& adjustments) {
    try {
        model_.adjust(adjustments);
        autosave_.start();
    } catch (const InputError& error) {
        notice_->say(Tone::Bad, error.message());
    }
}

void GradingPage::save(const std::function<void()>& next) {
    autosave_.stop();
    const auto goOn = next ? next : [] {};
    if (model_.sheet().adjustments == saved_ && !saving_.isRunning())
        return goOn();
    saving_.start([sheet = model_.sheet()] { return adjusted(sheet, sheet.adjustments).adjustments; },
                  [this, goOn](const Adjustments& written) {
                      saved_ = written;
                      goOn();
                  },
                  [this, next](const Failure& failure) {
                      notice_->say(Tone::Bad, failure.message);
                      notice_->offer(Tr::tr("Try again"), [this, next] {
                          notice_->hide();
                          save(next);
                      });
                      if (next)
                          notice_->offer(Tr::tr("Go on without saving"), next);
                  });
}

} // namespace duel
