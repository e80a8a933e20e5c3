#include "ui/learn/learn_page.h"

#include "engine/base/tr.h"
#include "ui/board/help.h"
#include "ui/learn/lesson.h"
#include "ui/learn/pack_map.h"
#include "ui/markdown/markdown_view.h"
#include "ui/theme/icons.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/narrow.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/sheet.h"

#include <QScrollBar>

namespace duel {

LearnPage::LearnPage(WindowServices& services)
    : services_(services), list_(named("packs", new ItemList(Tr::tr("Packs"), 2))),
      notice_(new Notice(Tr::tr("Message"))), packActions_(new PackActions(services, this, *notice_)),
      place_(makeColumn({})), loading_(services.disk), judging_(services.thinking) {
    auto* bar = new PageBar(this, Tr::tr("Home"), Tr::tr("Learn"));
    showKeys(
        bar->addButton("rules", Tr::tr("Rules"), "book", {}, Look::Quiet, [this] { showRules(this, std::nullopt); }),
        Qt::Key_F1);
    list_->setPlaceholder(Tr::tr("The course, and the packs that you install, will appear here."));
    auto* packs = new Card(Tr::tr("Packs"), list_);
    packs->addFooter(
        makeRow({onClick(named("install-pack", makeButton(Tr::tr("Install a pack…"), Look::Plain, "install")),
                         [this] { askToInstall(); })}));
    fixWidths(packs, 260, 215);
    setBody(bar, {notice_, {makeRow({packs, {place_, 1}}), 1}});

    list_->onCurrentRow([this](int row) { showPack(student_.packs.at(row)); });
    connect(packActions_, &PackActions::packsChanged, this, &LearnPage::reload);
    reload({});
}

void LearnPage::reload(const QString& pack) {
    const auto loaded = [this, pack](const StudentPacks& student) {
        list_->clear();
        student_ = student;
        if (shown_)
            shown_->hide();
        auto row = student_.packs.empty() ? 0 : static_cast<int>(student_.current() - student_.packs.data());
        for (const ListedPack& each : student_.packs) {
            if (each.pack->name == pack)
                row = list_->topLevelItemCount();
            const bool sound = each.problems.empty();
            list_->add(
                {each.pack->title,
                 sound ? QString("%1/%2").arg(student_.standings.doneIn(*each.pack)).arg(each.pack->exercises().size())
                       : QString()},
                sound ? colouredIcon(each.origin == PackOrigin::BuiltIn ? "learn" : "pack", theme().defender)
                      : colouredIcon("alert", theme().danger));
        }
        list_->setCurrentRow(row);
        if (isVisible() && !Sheet::isOpenOn(this))
            setFocus();
        judgeChangedPuzzles(judging_, services_, student_, [this] { reload(chosen_); });
    };
    loading_.start([services = &services_](const std::stop_token&) { return loadStudentPacks(*services); }, loaded,
                   offerRetry(*notice_, services_, [this, pack] { reload(pack); }));
}

void LearnPage::showPack(const ListedPack& listed) {
    const bool isShownAgain = std::exchange(chosen_, listed.pack->name) == listed.pack->name;
    setFocusProxy(list_);
    QWidget* body = nullptr;
    if (listed.problems.empty()) {
        QWidget* map = makePackMap(*listed.pack, student_.standings,
                                   [this, listed](const Exercise& exercise) { play(listed, exercise); });
        QScrollArea* scrolled = named("chapters", makeScrolled(map));
        // Once the chapters' texts have their heights.
        QTimer::singleShot(30, scrolled, [this, scrolled, map, isShownAgain] {
            QScrollBar* bar = scrolled->verticalScrollBar();
            if (isShownAgain)
                bar->setValue(scrolledTo_);
            else if (map->focusProxy())
                scrolled->ensureWidgetVisible(map->focusProxy(), 0, 120);
            scrolledTo_ = bar->value();
            connect(bar, &QScrollBar::valueChanged, this, [this](int value) { scrolledTo_ = value; });
        });
        body = scrolled;
    } else {
        body = makeReader(
            Tr::tr("Problems"),
            plainTextHtml(Tr::tr("This pack is damaged. Update it or install it again: your progress is kept.") +
                          "\n\n" + describe(listed.problems)));
    }
    QWidget* chapters = makeFrame(makeColumn({body}, 0, {1, 4, 1, 4}));
    hideAndDelete(shown_);
    shown_ = makeBox(makeColumn({makeOverview(listed), {chapters, 1}}));
    place_->addWidget(shown_);
    shown_->show();
}

QWidget* LearnPage::makeOverview(const ListedPack& listed) {
    const Pack& pack = *listed.pack;
    const int done = student_.standings.doneIn(pack);
    const auto total = static_cast<int>(pack.exercises().size());
    const Exercise* next = listed.problems.empty() ? student_.standings.nextIn(pack) : nullptr;

    QBoxLayout* about = makeColumn({makeParagraph(pack.title, Type::Title)}, 4);
    if (!pack.description.isEmpty()) {
        auto* description = new MarkdownView(Tr::tr("About the pack"), 0);
        description->display({pack.description});
        description->fitHeight(70);
        about->addWidget(description);
    }
    about->addStretch(1);
    about->addLayout(makeTools(listed));

    int stars = 0;
    for (const Exercise* exercise : pack.exercises())
        stars += student_.standings.of(pack, *exercise).stars.value_or(0);
    QBoxLayout* onward = makeColumn(
        {makeRow({makeLabel(Tr::tr("%1 of %2 done").arg(done).arg(total), Type::Heading),
                  {},
                  named("stars", makeLabel(stars > 0 ? QString("★ %1").arg(stars) : QString(), Type::Heading))}),
         makeMeter(Tr::tr("Progress"), done, total),
         {}},
        6);
    if (next) {
        QPushButton* button =
            named("next-exercise",
                  makeButton(student_.standings.lastPlayed(pack).isValid() ? Tr::tr("Continue") : Tr::tr("Start"),
                             Look::Defend, "try"));
        button->setProperty("large", true);
        button->setAccessibleDescription(next->title);
        onward->addWidget(makeLabel(fontMetrics().elidedText(Tr::tr("Next: %1").arg(next->title), Qt::ElideRight, 250),
                                    Type::Caption));
        onward->addWidget(onClick(button, [this, listed, next] { play(listed, *next); }));
        setFocusProxy(button);
    } else if (listed.problems.empty()) {
        onward->addLayout(makeRow({makePicture(colouredIcon("trophy", theme().success), 36),
                                   {makeLabel(Tr::tr("All done!"), Type::Title), 1}}));
    }
    QWidget* side = makeBox(onward);
    fixWidths(side, 240, 200);
    return makeBannerFrame(next                      ? theme().defender
                           : listed.problems.empty() ? theme().success
                                                     : theme().danger,
                           makeRow({{about, 1}, side}, 28, {18, 12, 16, 12}));
}

QLayout* LearnPage::makeTools(const ListedPack& listed) {
    QBoxLayout* tools = makeRow({}, 6);
    const auto add = [&](const QString& caption, const QString& icon, void (PackActions::*action)(const ListedPack&)) {
        QPushButton* button = iconOnlyIfNarrow(makeButton(caption, Look::Card, icon));
        tools->addWidget(onClick(button, [this, listed, action] { std::invoke(action, packActions_, listed); }));
        return button;
    };
    if (listed.problems.empty()) {
        named("hand-in", add(Tr::tr("Hand in…"), "export", &PackActions::askToHandIn));
        named("check-files", add(Tr::tr("Check my files…"), "try", &PackActions::askToCheckFiles));
    }
    if (!listed.source.isEmpty())
        named("update", add(Tr::tr("Update"), "install", &PackActions::update))
            ->setToolTip(htmlOf(Tr::tr("From %1").arg(listed.source)));
    if (listed.origin == PackOrigin::Installed)
        named("remove", add(Tr::tr("Remove"), "bin", &PackActions::askToRemove));
    tools->addStretch(1);
    return tools;
}

void LearnPage::play(const ListedPack& listed, const Exercise& exercise) {
    emit pageRequested(makeLessonPage(services_, {listed.pack, &exercise, services_.progress}));
}

} // namespace duel
