#include "ui/debrief/overview_pane.h"

#include "engine/base/tr.h"
#include "engine/debrief/commentary.h"
#include "engine/debrief/next_game.h"
#include "ui/board/move_texts.h"
#include "ui/debrief/score_chart.h"
#include "ui/theme/icons.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/page.h"
#include "ui/widgets/placeholder.h"
#include "ui/widgets/row_delegate.h"

#include <QListWidget>

namespace duel {
namespace {

QIcon survivorIcon(const Decision* decision) {
    if (decision && decision->ruling == Ruling::Different)
        return colouredIcon("bug", theme().attacker);
    if (!decision)
        return colouredIcon("waiting", theme().muted);
    return decision->ruling == Ruling::Equivalent ? colouredIcon("equivalent", theme().defender)
                                                  : colouredIcon("question", theme().warning);
}

class OverviewPane : public QWidget {
public:
    OverviewPane(const Reviewer& reviewer, OverviewLinks links, QWidget* explanation)
        : review_(reviewer.review()), links_(std::move(links)), survivors_(survivorsOf(review_.game)),
          list_(new WithPlaceholder<QListWidget>),
          playSurvivors_(named("hunt", makeButton(Tr::tr("Practise on them"), Look::Defend, "target"))),
          highlights_(makeRow({})) {
        QWidget* left = new Card(Tr::tr("The score, move by move"), new ScoreChart(review_.game, links_.moment));
        QBoxLayout* cards = makeRow({{left, 58}, {makeSurvivors(), 42}});
        if (explanation)
            cards->insertWidget(0, new Card(Tr::tr("The idea behind it"), explanation), 50);
        setLayout(makeColumn({{cards, 1}, highlights_}));
        addHighlights();
        reviewer.follow(this, [this] { showFindings(); });
    }

private:
    QWidget* makeSurvivors() {
        named("survivors", list_)->setAccessibleName(Tr::tr("Survivors"));
        list_->setItemDelegate(new RowDelegate(list_));
        list_->setSelectionMode(QListView::NoSelection);
        list_->setMouseTracking(true);
        list_->setPlaceholder(review_.game.mutants.empty()
                                  ? Tr::tr("No mutant was planted in this game.")
                                  : Tr::tr("Every mutant was killed, by a test or by a proof."));
        for (std::size_t count = 0; count < survivors_.size(); ++count)
            list_->addItem(QString());
        for (const auto signal : {&QListView::clicked, &QListView::activated})
            connect(list_, signal, this, [this](const QModelIndex& row) { links_.mutant(survivors_.at(row.row())); });

        playSurvivors_->setToolTip(
            Tr::tr("A practice game with the survivors that can be killed, and the tests so far"));
        onClick(playSurvivors_, [this] { links_.newGame(gameOnSurvivorsOf(review_)); });
        auto* card = new Card(Tr::tr("Not killed by any test"), list_);
        card->addFooter(makeRow({playSurvivors_}));
        return card;
    }

    void addHighlights() {
        for (const Highlight& each : highlightsOf(review_.game)) {
            const auto add = [&](const QString& icon, const QColor& colour, const std::function<void()>& action) {
                highlights_->addWidget(makeChoiceCard({}, {icon, colour, each.title, each.text}, action), 1);
            };
            if (each.mutant)
                add("bug", theme().attacker, std::bind_front(links_.mutant, *each.mutant));
            else if (each.test)
                add("shield", theme().defender, std::bind_front(links_.test, *each.test));
            else
                add("timeline", theme().warning, std::bind_front(links_.moment, each.moves.value()));
        }
    }

    void showFindings() {
        for (int row = 0; const MutantId id : survivors_) {
            const Mutant& mutant = review_.game.mutant(id);
            const Decision* decision = review_.decisionOn(id);
            const QString word = decision ? rulingName(decision->ruling) : QString("…");
            QStringList details{linesText(mutant.lines), causeOfSurvival(review_, id)};
            details.removeAll(QString());
            QListWidgetItem* item = list_->item(row++);
            if (const QString title = Tr::tr("Mutant %1 · %2").arg(QString::number(number(id)), word);
                title != item->text()) {
                item->setText(title);
                item->setIcon(survivorIcon(decision));
            }
            item->setData(Qt::AccessibleDescriptionRole, details.join(" · "));
        }
        const auto killable = static_cast<int>(killableSurvivorsOf(review_).size());
        playSurvivors_->setEnabled(killable > 0);
        if (killable > 0)
            setCaption(playSurvivors_, Tr::tr("Practise on %n missed mutant(s)", nullptr, killable));
        else if (review_.isComplete())
            setCaption(playSurvivors_, Tr::tr("Nothing is left to practise on"));

        if (review_.suite && !review_.suite->tests.empty() && !std::exchange(showsSuite_, true)) {
            const QString text = Tr::tr("%n test(s) of %1 would make all the kills.", nullptr,
                                        static_cast<int>(review_.suite->tests.size()))
                                     .arg(review_.game.tests.size());
            highlights_->addWidget(makeChoiceCard("smallest-suite",
                                                  {"matrix", theme().success, Tr::tr("Smallest suite"), text},
                                                  links_.matrix),
                                   1);
        }
    }

    const GameReview& review_;
    OverviewLinks links_;
    std::vector<MutantId> survivors_;
    WithPlaceholder<QListWidget>* list_;
    QPushButton* playSurvivors_;
    QBoxLayout* highlights_;
    bool showsSuite_ = false;
};

} // namespace

QWidget* makeOverviewPane(const Reviewer& reviewer, const OverviewLinks& links, QWidget* explanation) {
    return new OverviewPane(reviewer, links, explanation);
}

} // namespace duel
