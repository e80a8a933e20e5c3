#include "ui/profile/weak_spots_card.h"

#include "engine/base/tr.h"
#include "engine/profile/drill.h"
#include "ui/lobby/classes_model.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/page.h"

#include <QRandomGenerator>

namespace duel {
namespace {

QLayout* makeKindRow(const KindRecord& record) {
    const QString count = record.missed > 0 ? Tr::tr("missed %1 of %2").arg(record.missed).arg(record.faced)
                                            : Tr::tr("killed %1 of %1").arg(record.faced);
    QProgressBar* meter = makeMeter(record.name(), record.faced - record.missed, record.faced);
    meter->setAccessibleDescription(count);
    followLook(meter, [meter] {
        meter->setStyleSheet(QString("QProgressBar { background: %1; }").arg(theme().attacker.name()));
    });
    QLabel* name = makeLabel(record.name(), record.missed > 0 ? Type::Heading : Type::Body);
    name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QBoxLayout* row = makeColumn({makeRow({{name, 1}, makeLabel(count, Type::Caption)}), meter}, 3);
    if (record.kind && record.missed > 0)
        row->addWidget(makeParagraph(record.kind->sentence(), Type::Caption));
    return row;
}

QLayout* makeRemark(const QString& text) {
    return makeColumn({makePlaceholder(text)});
}

} // namespace

WeakSpotsCard::WeakSpotsCard(WindowServices& services, Page& page, Notice& notice)
    : services_(services), page_(page), notice_(notice), scrolled_(makeScrolled(new QWidget)),
      practise_(named("practise-weak-spots", makeButton(Tr::tr("Practise the weak spots"), Look::Defend, "target"))),
      reading_(services.thinking), making_(services, services.thinking, notice) {
    auto* card = new Card(Tr::tr("What gets past you"), scrolled_);
    scrolled_->setAccessibleName(Tr::tr("Kinds of mutant"));
    scrolled_->setFocusPolicy(Qt::TabFocus);
    practise_->setToolTip(Tr::tr("A practice game with new mutants of the kinds that you miss most"));
    practise_->setEnabled(false);
    card->addFooter(makeRow({onClick(practise_, [this] { practise(); })}));
    setLayout(makeColumn({card}));
}

void WeakSpotsCard::reload() {
    making_.drop();
    practise_->setEnabled(false);
    showContent(makeRemark(Tr::tr("Looking through your finished games…")));
    reading_.start(
        [services = &services_](const std::stop_token& stop) {
            return kindRecordsOf(services->store, services->folder, services->computersWorker, stop);
        },
        [this](const std::vector<KindRecord>& records) { showRecords(records); },
        [this](const Failure& failure) {
            showContent(makeRemark(Tr::tr("Your games could not be looked through.")));
            showFailure(notice_, failure, services_, [this] { reload(); });
        });
}

void WeakSpotsCard::showRecords(const std::vector<KindRecord>& records) {
    weakSpots_ = weakSpotsAmong(records);
    practise_->setEnabled(!weakSpots_.empty());
    if (records.empty()) {
        showContent(makeRemark(
            Tr::tr("Finish a game as the defender, and the kinds of mutant that you miss will appear here.")));
        return;
    }
    QBoxLayout* rows = makeColumn({}, 12);
    for (const KindRecord& record : records)
        rows->addLayout(makeKindRow(record));
    rows->addStretch();
    showContent(rows);
}

void WeakSpotsCard::showContent(QLayout* content) {
    content->setContentsMargins(12, 8, 12, 8);
    setScrolled(scrolled_, makeBox(content));
}

void WeakSpotsCard::practise() {
    if (making_.isRunning())
        return;
    const auto make = [services = &services_, kinds = weakSpots_](const std::stop_token& stop) {
        QStringList files;
        for (const OfferedClass& offered : readBundledClasses())
            files << offered.path;
        const quint32 seed = QRandomGenerator::global()->generate();
        return services->store.create(drillFor(kinds, files, seed, services->computersWorker, stop));
    };
    making_.start(Tr::tr("Making mutants for you to practise on…"), make,
                  [this](GameId game) { emit page_.gameRequested(game); });
}

} // namespace duel
