#include "ui/doctor/doctor_page.h"

#include "engine/base/tr.h"
#include "ui/theme/icons.h"
#include "ui/widgets/notice.h"

#include <QClipboard>
#include <QGuiApplication>

namespace duel {
namespace {

QIcon signOfHealth(Health health) {
    if (health == Health::Skipped)
        return colouredIcon("pass", theme().muted);
    return health == Health::Ok ? colouredIcon("done", theme().success) : colouredIcon("alert", theme().danger);
}

QLayout* makeDiagnosisRow(const Diagnosis& diagnosis) {
    constexpr int tallest = 2000;
    auto* message = new FittedText(diagnosis.title(), tallest);
    message->setPlainText(diagnosis.message);
    QLayout* heading =
        makeRow({makeLabel(diagnosis.title(), Type::Heading), makeLabel(diagnosis.verdict(), Type::Muted), {}}, 10,
                {2, 0, 0, 0});
    return makeRow(
        {{makePicture(signOfHealth(diagnosis.health), 24), 0, Qt::AlignTop}, {makeColumn({heading, message}, 2), 1}},
        10);
}

} // namespace

DoctorPage::DoctorPage(WindowServices& services)
    : services_(services), summary_(new Notice(Tr::tr("Result of the check"))), rows_(makeScrolled(new QWidget)),
      checking_(services.jvm) {
    auto* bar = new PageBar(this, Tr::tr("Back"), Tr::tr("Check the set-up"));
    setFocusProxy(
        bar->addButton("check-again", Tr::tr("Check again"), "reset", Qt::Key_F5, Look::Quiet, [this] { check(); }));
    QLayout* body = makeColumn({summary_, {new Card(Tr::tr("What Mutant Duel needs"), rows_), 1}}, 10);
    setLayout(makeColumn({bar, {centred(body, 14), 1}}, 0));
    check();
}

void DoctorPage::check() {
    summary_->say(Tone::Waiting, Tr::tr("Checking…"));
    checking_.start(
        [services = &services_](const std::stop_token& stop) {
            return diagnose(services->worker, services->packs, services->folder, stop);
        },
        [this](const std::vector<Diagnosis>& diagnoses) { showDiagnoses(diagnoses); },
        offerRetry(*summary_, services_, [this] { check(); }));
}

void DoctorPage::showDiagnoses(const std::vector<Diagnosis>& diagnoses) {
    QBoxLayout* column = makeColumn({}, 12, {16, 12, 16, 12});
    for (const Diagnosis& diagnosis : diagnoses)
        column->addLayout(makeDiagnosisRow(diagnosis));
    column->addStretch(1);
    setScrolled(rows_, makeBox(column));
    summary_->say(problemsIn(diagnoses) == 0 ? Tone::Good : Tone::Bad, conclusionOf(diagnoses));
    named("copy-report", summary_->offer(Tr::tr("Copy the report"), [report = doctorsReport(diagnoses)] {
        QGuiApplication::clipboard()->setText(report);
    }));
}

void offerDoctor(Notice& notice, Page* from, WindowServices& services) {
    named("check-set-up", notice.offer(Tr::tr("Check the set-up"),
                                       [from, &services] { emit from->pageRequested(new DoctorPage(services)); }));
}

} // namespace duel
