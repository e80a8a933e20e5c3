#include "ui/authoring/tabs/mutant_offers.h"

#include "engine/base/tr.h"
#include "engine/packs/authoring/authoring.h"
#include "ui/authoring/document/exercise_edits.h"
#include "ui/authoring/tabs/change_list.h"
#include "ui/editor/diff_view.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/item_list.h"
#include "ui/widgets/sheet.h"

#include <QTimer>

namespace duel {
namespace {

class OffersView : public QWidget {
public:
    OffersView(const AuthoringContext& authoring, const Exercise& exercise, const MutantIntake& intake)
        : authoring_(authoring), exercise_(exercise.name), offers_(intake.mutants),
          list_(named("offers", makeChangeList(exercise.classUnderTest.source, offers_))),
          shown_(makeLabel({}, Type::Caption)), given_(named("add-given", makeButton({}, Look::Attack, "plus"))),
          hidden_(named("add-hidden", makeButton(Tr::tr("Add as hidden")))) {
        list_->setPlaceholder(Tr::tr("No mutant was found that the exercise does not have yet."));
        auto* diff = named("offer-preview", new DiffPane(Tr::tr("The mutant")));
        list_->onCurrentRow([this, diff, original = exercise.classUnderTest.source](int row) {
            diff->setRows(diffOf(original, offers_.at(row).file.source).unified());
        });
        // Once the preview has its size, which it needs to scroll to the change.
        QTimer::singleShot(0, this, [this] { list_->setCurrentRow(0); });
        QLineEdit* filter =
            named("offer-filter", makeField(Tr::tr("Filter"), {}, Tr::tr("Filter by code, kind of change or line")));
        connect(filter, &QLineEdit::textChanged, this, &OffersView::applyFilter);

        auto* leftOut = new Notice(Tr::tr("Files that were left out"));
        const auto tickEvery = [this](const QString& caption, std::size_t count) {
            return onClick(makeButton(caption, Look::Small), [this, count] { tick(count); });
        };
        hidden_->setToolTip(Tr::tr("Only grading uses hidden mutants. They are never handed out."));
        QLayout* footer = makeRow({named("tick-spread", tickEvery(Tr::tr("Tick a spread of 5"), 5)),
                                   tickEvery(Tr::tr("Tick all"), offers_.size()),
                                   tickEvery(Tr::tr("Tick none"), 0),
                                   {},
                                   onClick(hidden_, [this] { add(layout::FileFolder::HiddenMutants); }),
                                   onClick(given_, [this] { add(layout::FileFolder::Mutants); })});
        setLayout(
            makeColumn({makeRow({{filter, 1}, shown_}, 12), {list_, 3}, {diff, 2}, leftOut, footer}, 8, {8, 4, 8, 4}));
        if (!intake.leftOut.empty())
            leftOut->say(Tone::Info, Tr::tr("%n file(s) left out:", nullptr, static_cast<int>(intake.leftOut.size())) +
                                         '\n' + describe(intake.leftOut));
        setFocusProxy(list_);
        connect(list_, &QTreeWidget::itemChanged, this, &OffersView::showCount);
        showCount();
    }

    /// Of the rows that the filter shows, ticks that many, evenly spread, and no others. Hidden rows keep their ticks.
    void tick(std::size_t count) {
        const std::vector<QTreeWidgetItem*> rows = shownRows();
        count = std::min(count, rows.size());
        const QSignalBlocker quiet(list_);
        for (QTreeWidgetItem* row : rows)
            row->setCheckState(0, Qt::Unchecked);
        for (std::size_t each = 0; each < count; ++each)
            rows.at((2 * each + 1) * rows.size() / (2 * count))->setCheckState(0, Qt::Checked);
        showCount();
    }

private:
    std::vector<QTreeWidgetItem*> shownRows() const {
        std::vector<QTreeWidgetItem*> rows;
        for (QTreeWidgetItemIterator row(list_, QTreeWidgetItemIterator::NotHidden); *row; ++row)
            rows.push_back(*row);
        return rows;
    }

    void applyFilter(const QString& filter) {
        filterRows(*list_, filter);
        const std::vector<QTreeWidgetItem*> rows = shownRows();
        if (!rows.empty() && std::ranges::count(rows, list_->currentItem()) == 0)
            list_->setCurrentItem(rows.front());
        showCount();
    }

    std::vector<JavaFile> ticked() const {
        std::vector<JavaFile> files;
        for (int row = 0; row < list_->topLevelItemCount(); ++row)
            if (list_->topLevelItem(row)->checkState(0) == Qt::Checked)
                files.push_back(offers_.at(row).file);
        return files;
    }

    void showCount() {
        const auto count = static_cast<int>(ticked().size());
        setCaption(given_, Tr::tr("Add %n mutant(s)", nullptr, count));
        shown_->setText(Tr::tr("%1 of %2").arg(shownRows().size()).arg(offers_.size()));
        given_->setEnabled(count > 0);
        hidden_->setEnabled(count > 0);
    }

    void add(layout::FileFolder fileFolder) {
        Sheet::closeAll(authoring_.page);
        const auto change = [&](Exercise& exercise) {
            for (const JavaFile& file : ticked())
                addFile(exercise, fileFolder, file);
        };
        authoring_.document.reshape(ofExercise(exercise_, change));
        authoring_.notice.say(Tone::Good, Tr::tr("%n mutant(s) added. The kill matrix shows which are worth keeping.",
                                                 nullptr, static_cast<int>(ticked().size())));
    }

    AuthoringContext authoring_;
    QString exercise_;
    std::vector<OfferedMutant> offers_;
    ItemList* list_;
    QLabel* shown_;
    QPushButton* given_;
    QPushButton* hidden_;
};

OffersView* showOffers(const AuthoringContext& authoring, const Exercise& exercise, const MutantIntake& intake) {
    auto* view = new OffersView(authoring, exercise, intake);
    new Sheet(
        authoring.page,
        Tr::tr("%n mutant(s) to choose from: tick the ones to keep", nullptr, static_cast<int>(intake.mutants.size())),
        view, 1200);
    return view;
}

} // namespace

void offerGeneratedMutants(const AuthoringContext& authoring, const Exercise& exercise) {
    constexpr int most = 200;
    constexpr int mostAsked = 20;
    authoring.progressJob.start(
        Tr::tr("Making mutants…"),
        [exercise, worker = &authoring.services.worker,
         model = authoring.services.model](const ProgressJob::Report& report, const std::stop_token& stop) {
            ModelOffers offers =
                model.isOn() ? mutantsFromModel(exercise, model, *worker, mostAsked, report, stop) : ModelOffers();
            Exercise known = exercise; // So that the operators do not repeat the model.
            for (const OfferedMutant& offer : offers.mutants)
                known.mutants.push_back(offer.file);
            std::ranges::copy(generateMutants(known, *worker, most, report, stop), std::back_inserter(offers.mutants));
            return offers;
        },
        [authoring, exercise](const ModelOffers& offers) {
            if (!offers.problem.isEmpty())
                authoring.notice.say(Tone::Info, offers.problem);
            showOffers(authoring, exercise, {offers.mutants});
        });
}

void offerMutantFiles(const AuthoringContext& authoring, const Exercise& exercise, const QStringList& paths) {
    const auto takeIn = [exercise, paths, worker = &authoring.services.worker](const ProgressJob::Report& report,
                                                                               const std::stop_token& stop) {
        MutantIntake all;
        Exercise known = exercise; // So that one path's mutants do not repeat another's.
        for (const QString& path : paths) {
            const MutantIntake intake = takeInMutants(path, known, *worker, report, stop);
            for (const OfferedMutant& offer : intake.mutants)
                known.mutants.push_back(all.mutants.emplace_back(offer).file);
            std::ranges::copy(intake.leftOut, std::back_inserter(all.leftOut));
        }
        return all;
    };
    authoring.progressJob.start(Tr::tr("Reading mutants…"), takeIn, [authoring, exercise](const MutantIntake& intake) {
        showOffers(authoring, exercise, intake)->tick(intake.mutants.size());
    });
}

} // namespace duel
