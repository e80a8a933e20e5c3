#include "ui/learn/learn_card.h"

#include "engine/base/tr.h"
#include "ui/learn/study.h"
#include "ui/theme/icons.h"

namespace duel {

LearnCard::LearnCard(WindowServices& services)
    : services_(services), next_(makeLabel({}, Type::Heading)), count_(makeLabel({}, Type::Caption)),
      meter_(makeMeter(Tr::tr("Progress"))), loading_(services.disk) {
    setUpButton(this, Look::Card);
    setObjectName("learn");
    setAccessibleName(Tr::tr("Learn"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    followLook(this, [this] {
        setStyleSheet(
            QString("QPushButton { background: qlineargradient(x1:0, y1:0, x2:1, y2:1, stop:0 %1, stop:0.8 %2); }")
                .arg(mix(theme().surface, theme().success, 0.16F).name(), theme().surface.name()));
    });
    next_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QLayout* about = makeColumn(
        {{},
         makeLabel(Tr::tr("Learn"), Type::Title),
         makeParagraph(Tr::tr("New to mutation testing? Start here, with short puzzles that teach one idea each.")),
         {}},
        3);
    setLayout(makeColumn({{makeRow({makePicture(colouredIcon("learn", theme().success), 64), {about, 1}}, 18), 1},
                          makeRow({{next_, 1}, count_}),
                          meter_},
                         8, {20, 8, 20, 18}));
}

void LearnCard::reload() {
    const auto loaded = [this](const Study& study) {
        if (study.packs.empty())
            return;
        const Pack& pack = *study.current()->pack;
        const int done = study.record.doneIn(pack);
        const auto total = static_cast<int>(pack.exercises().size());
        const Exercise* next = study.record.nextIn(pack);
        next_->setText(next ? Tr::tr("Next: %1").arg(next->title) : pack.title);
        count_->setText(Tr::tr("%1 of %2 done").arg(done).arg(total));
        meter_->setRange(0, std::max(total, 1));
        meter_->setValue(done);
        setAccessibleDescription(count_->text() + ". " + next_->text());
    };
    // Home reports a store that cannot be read, when it lists the games.
    loading_.start([services = &services_](const std::stop_token&) { return loadStudy(*services); }, loaded,
                   [](const Failure&) {});
}

} // namespace duel
