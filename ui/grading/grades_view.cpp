#include "ui/grading/grades_view.h"

#include "engine/base/tr.h"
#include "ui/board/move_texts.h"
#include "ui/editor/code_editor.h"
#include "ui/theme/icons.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/file_choice.h"
#include "ui/widgets/item_list.h"
#include "ui/widgets/narrow.h"

#include <QFileInfo>
#include <QHeaderView>
#include <QSortFilterProxyModel>
#include <QStackedWidget>

namespace duel {
namespace {

class GradesView : public QWidget {
public:
    GradesView(GradesModel& model, Notice& notice, GradesActions actions)
        : model_(model), notice_(notice), actions_(std::move(actions)) {
        sorted_.setSourceModel(&model_);
        sorted_.setSortRole(GradesModel::rankRole);
        sorted_.setDynamicSortFilter(false); // A row stays in place while its mark is typed.
        auto* views = new QStackedWidget;
        for (QWidget* view : {makeStudents(), makeMissed(), makeRemarks()})
            views->addWidget(view);
        const QString remarks = Tr::tr("Remarks (%1)").arg(model.sheet().allRemarks().size());
        auto* chips = new ChipBar({Tr::tr("Students"), Tr::tr("Most missed mutants"), remarks},
                                  {"students", "missed", "remarks"});
        connect(chips, &ChipBar::chosen, views, &QStackedWidget::setCurrentIndex);
        auto* card = new Card({}, views);
        card->replaceTitle(chips);
        if (model.sheet().exercises.size() > 1)
            card->addTool(
                onClick(named("weights", iconOnlyIfNarrow(makeButton(Tr::tr("Weights…"), Look::Small, "settings"))),
                        actions_.setWeights));
        setLayout(makeColumn({makeSummary(), {card, 1}}));
    }

private:
    QString factsOfClass() const {
        const std::vector<StudentGrade>& students = model_.sheet().students;
        double sum = 0;
        for (const StudentGrade& student : students)
            sum += student.percent();
        QStringList facts{Tr::tr("%1% on average").arg(qRound(sum / std::max(model_.rowCount(), 1)))};
        if (const auto noted = std::ranges::count_if(students, &StudentGrade::needsALook); noted > 0)
            facts << Tr::tr("%1 to look into").arg(noted);
        return facts.join(" · ");
    }

    QWidget* makeSummary() {
        const GradeSheet& sheet = model_.sheet();
        const auto opener = [this](const QString& caption, const QString& icon, const QString& path,
                                   Look look = Look::Plain) {
            QPushButton* button = onClick(iconOnlyIfNarrow(makeButton(caption, look, icon)),
                                          [this, path] { openWithSystem(path, notice_); });
            button->setToolTip(htmlOf(path));
            return button;
        };
        QLabel* facts = makeLabel(factsOfClass());
        connect(&model_, &GradesModel::dataChanged, facts, [this, facts] { facts->setText(factsOfClass()); });
        const bool uploads = !sheet.uploads.isEmpty();
        return makeBannerFrame(
            theme().success,
            makeRow(
                {makePicture(colouredIcon("grade", theme().success), 40),
                 {makeColumn(
                      {makeLabel(Tr::tr("%n student(s) graded", nullptr, model_.rowCount()), Type::Title), facts}, 0),
                  1},
                 named("open-folder", opener(uploads ? Tr::tr("Files to upload") : Tr::tr("Folder"), "folder",
                                             QFileInfo(sheet.uploads.value(0, sheet.csvFile)).path())),
                 opener(Tr::tr("Class report"), "book", sheet.classPage),
                 named("open-csv", opener(Tr::tr("Open the CSV"), "matrix", sheet.csvFile, Look::Defend))},
                10, {16, 6, 12, 6}));
    }

    QWidget* makeStudents() {
        auto* table = new QTableView;
        setUpTable(named("grade-table", table), Tr::tr("Grades"), &sorted_);
        table->setSelectionMode(QTableView::SingleSelection);
        table->setSortingEnabled(true);
        table->sortByColumn(GradesModel::Name, Qt::AscendingOrder);
        // The notes take the room that a few exercises leave, and scroll with many.
        QHeaderView* header = table->horizontalHeader();
        header->setSectionResizeMode(QHeaderView::ResizeToContents);
        header->setSectionResizeMode(GradesModel::Name, QHeaderView::Interactive);
        header->setSectionResizeMode(
            GradesModel::Notes, model_.sheet().exercises.size() <= 5 ? QHeaderView::Stretch : QHeaderView::Interactive);
        followLook(table, [table] {
            table->setColumnWidth(GradesModel::Name, scaled(210));
            table->setColumnWidth(GradesModel::Notes, scaled(300));
        });
        setFocusProxy(table);
        const auto show = [this](const QModelIndex& index) {
            if (index.isValid())
                actions_.showStudent(sorted_.mapToSource(index).row());
        };
        connect(table, &QTableView::clicked, this, show);
        connect(table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
                [show](const QItemSelection& rows) { show(rows.indexes().value(0)); });
        connect(table, &QTableView::activated, this, [this](const QModelIndex& index) {
            openWithSystem(model_.sheet().students.at(sorted_.mapToSource(index).row()).feedbackPage, notice_);
        });
        return table;
    }

    QWidget* makeMissed() const {
        const GradeSheet& sheet = model_.sheet();
        auto* list = new ItemList(Tr::tr("Most missed mutants"), 2);
        list->setPlaceholder(Tr::tr("Mutants that students' tests missed would appear here. None was missed."));
        for (const MissedMutant& mutant : sheet.missed)
            list->add({QString("%1 · %2").arg(mutant.exercise, linesText(mutant.lines)),
                       Tr::tr("missed by %1 of %2").arg(mutant.missedBy).arg(mutant.students)},
                      colouredIcon("bug", theme().attacker));
        auto* change = new CodeEditor(Tr::tr("The mutant's change"), CodeEditor::Access::Read);
        change->setMarginLineNumbers(0, false);
        if (sheet.missed.empty())
            change->hide();
        list->onCurrentRow([change, missed = sheet.missed](int row) {
            const MissedMutant& mutant = missed.at(row);
            const QString unreached =
                Tr::tr("The tests of %n student(s) never ran this code.", nullptr, mutant.notReached);
            change->load("// " + mutant.name + '\n' + diffText(mutant.change, " ").trimmed() +
                         (mutant.notReached > 0 ? "\n// " + unreached : QString()));
        });
        list->setCurrentRow(0);
        return makeBox(makeRow({{list, 9}, {change, 11}}));
    }

    QWidget* makeRemarks() const {
        QLabel* text =
            makeParagraph(model_.sheet().allRemarks().join("\n\n"), Type::Body, Qt::AlignLeft | Qt::AlignTop);
        return makeScrolled(makeBox(makeColumn({{text, 1}}, 0, {14, 10, 14, 10})));
    }

    GradesModel& model_;
    QSortFilterProxyModel sorted_;
    Notice& notice_;
    GradesActions actions_;
};

} // namespace

QWidget* makeGradesView(GradesModel& model, Notice& notice, const GradesActions& actions) {
    return new GradesView(model, notice, actions);
}

} // namespace duel
