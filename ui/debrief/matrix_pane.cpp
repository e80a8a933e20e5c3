#include "ui/debrief/matrix_pane.h"

#include "engine/base/tr.h"
#include "engine/debrief/commentary.h"
#include "engine/game/wording.h"
#include "ui/board/sources.h"
#include "ui/editor/diff_view.h"
#include "ui/editor/find_bar.h"
#include "ui/theme/icons.h"
#include "ui/widgets/widgets.h"

#include <QAbstractTableModel>
#include <QCheckBox>
#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTableView>

namespace duel {
namespace {

/// The background and the ink.
std::pair<QColor, QColor> coloursOfMark(CellMark mark) {
    const Theme& colours = theme();
    switch (mark) {
    case CellMark::Scored:
        return {colours.defender, colours.onAccent};
    case CellMark::Kills:
        return {mix(colours.surface, colours.defender, 0.3F), colours.text};
    case CellMark::Survived:
        return {mix(colours.surface, colours.attacker, 0.2F), colours.attacker};
    case CellMark::NotReached:
    case CellMark::NoVerdict:
        break;
    }
    return {colours.raised, colours.muted};
}

void paintMark(QPainter& painter, const QRectF& tile, CellMark mark) {
    const auto [ground, ink] = coloursOfMark(mark);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(ground);
    painter.drawRoundedRect(tile, 5, 5);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(ink, mark == CellMark::Scored ? 3 : 1.8, Qt::SolidLine, Qt::RoundCap));
    const QPointF middle = tile.center();
    const qreal reach = std::min(tile.height() * 0.2, 6.5);
    if (mark == CellMark::Scored || mark == CellMark::Kills) {
        painter.drawLine(middle - QPointF(reach, reach), middle + QPointF(reach, reach));
        painter.drawLine(middle - QPointF(reach, -reach), middle + QPointF(reach, -reach));
    } else if (mark == CellMark::NoVerdict) {
        painter.drawText(tile, Qt::AlignCenter, "?");
    } else {
        const qreal radius = mark == CellMark::Survived ? reach : 0.7;
        painter.drawEllipse(middle, radius, radius);
    }
}

class MarkDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const QRectF tile = QRectF(option.rect).adjusted(2, 2, -2, -2);
        painter->save();
        if (const QVariant mark = index.data(Qt::UserRole); mark.isValid())
            paintMark(*painter, tile, static_cast<CellMark>(mark.toInt()));
        if (option.state & QStyle::State_Selected) {
            painter->setPen(QPen(theme().text, 2));
            painter->drawRoundedRect(tile, 5, 5);
        }
        painter->restore();
    }
};

class MarkSample : public QWidget {
public:
    explicit MarkSample(CellMark mark) : mark_(mark) { setFixedSize(20, 20); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        paintMark(painter, rect(), mark_);
    }

private:
    CellMark mark_;
};

/// A review's mutants as rows, and its tests as columns. A row is blank until its mutant has been run.
class KillModel : public QAbstractTableModel {
public:
    explicit KillModel(const GameReview& review) : review_(review) {}

    /// Call it when the review has grown.
    void refresh() {
        if (rowCount() == 0 || columnCount() == 0)
            return;
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
        emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
    }

    /// Null while it is not known.
    const Verdict* verdictAt(const QModelIndex& index) const {
        const MutantReview* row = index.isValid() ? review_.of(MutantId{index.row() + 1}) : nullptr;
        return row ? &row->verdicts.at(index.column()) : nullptr;
    }

    bool isInSmallestSuite(int column) const {
        return review_.suite && std::ranges::binary_search(review_.suite->tests, TestId{column + 1});
    }

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(review_.game.mutants.size());
    }

    int columnCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(review_.game.tests.size());
    }

    /// `Qt::UserRole` is a `CellMark`, as a number.
    QVariant data(const QModelIndex& index, int role) const override {
        const Verdict* verdict = verdictAt(index);
        if (verdict && role == Qt::UserRole)
            return static_cast<int>(markOf(review_.game, *verdict));
        if (verdict && (role == Qt::ToolTipRole || role == Qt::AccessibleTextRole))
            return describeCell(review_.game, *verdict);
        return {};
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (section < 0 || section >= (orientation == Qt::Vertical ? rowCount() : columnCount()))
            return {};
        if (orientation == Qt::Horizontal) {
            if (role == Qt::DisplayRole)
                return QString(Tr::tr("T%1").arg(section + 1) + (isInSmallestSuite(section) ? "★" : ""));
            return role == Qt::ToolTipRole ? QVariant(summaryOf(review_.game.tests[section])) : QVariant();
        }
        const Mutant& mutant = review_.game.mutants[section];
        if (role == Qt::DisplayRole)
            return Tr::tr("Mutant %1").arg(section + 1);
        if (role == Qt::DecorationRole)
            return mutant.killer ? colouredIcon("killed", theme().muted) : colouredIcon("bug", theme().attacker);
        return role == Qt::ToolTipRole ? QVariant(summaryOf(mutant)) : QVariant();
    }

private:
    const GameReview& review_;
};

/// A `KillModel` as a heat map, whose cells grow to fill the room.
class KillGrid : public QTableView {
public:
    explicit KillGrid(KillModel& kills) {
        setObjectName("kills");
        setAccessibleName(Tr::tr("Kills"));
        QTableView::setModel(&kills);
        setItemDelegate(new MarkDelegate(this));
        setShowGrid(false);
        setCornerButtonEnabled(false);
        setTabKeyNavigation(false);
        setSelectionMode(SingleSelection);
        setHorizontalScrollMode(ScrollPerPixel);
        setStyleSheet("QHeaderView::section { border: none; padding: 2px; } "
                      "QHeaderView::section:vertical { padding: 0 8px; }");
        for (QHeaderView* header : {horizontalHeader(), verticalHeader()}) {
            header->setSectionResizeMode(QHeaderView::Fixed);
            header->setSectionsClickable(false);
            header->setHighlightSections(false);
        }
        followLook(this, [this] { fitCells(); });
    }

protected:
    void resizeEvent(QResizeEvent* event) override {
        fitCells();
        QTableView::resizeEvent(event);
    }

private:
    void fitCells() {
        // By the whole widget and not by its viewport, which a scroll bar that comes or goes would change again.
        const int columns = std::max(model()->columnCount(), 1);
        const int rows = std::max(model()->rowCount(), 1);
        const int narrowest = fontMetrics().horizontalAdvance(Tr::tr("T%1").arg(columns) + "★") + 10;
        horizontalHeader()->setDefaultSectionSize(
            std::max(narrowest, std::min((width() - scaled(130)) / columns, scaled(96))));
        verticalHeader()->setDefaultSectionSize(std::clamp((height() - scaled(40)) / rows, scaled(26), scaled(60)));
    }
};

/// What the cells mean.
QLayout* makeKillLegend() {
    QBoxLayout* row = makeRow({}, 5, {10, 2, 10, 2});
    for (const CellMark mark : {CellMark::Scored, CellMark::Kills, CellMark::Survived, CellMark::NotReached}) {
        row->addWidget(new MarkSample(mark));
        row->addWidget(makeLabel(markName(mark), Type::Caption));
        row->addSpacing(10);
    }
    row->addStretch();
    return row;
}

class MatrixPane : public QWidget {
public:
    explicit MatrixPane(const Reviewer& reviewer)
        : review_(reviewer.review()), model_(review_), grid_(new KillGrid(model_)),
          suite_(makeParagraph({}, Type::Body)),
          onlySuite_(named("only-suite", new QCheckBox(Tr::tr("Show only these")))),
          verdict_(makeParagraph({}, Type::Heading)), change_(named("change", new DiffPane(Tr::tr("The change")))),
          test_(named("test-source", new CodeEditor(Tr::tr("The test"), CodeEditor::Access::Read))),
          mutantCard_(new Card({}, withFindBar(change_))), testCard_(new Card({}, withFindBar(test_))) {
        auto* card =
            new Card(Tr::tr("Every test against every mutant"), makeBox(makeColumn({{grid_, 1}, makeKillLegend()}, 4)));
        card->addFooter(makeRow({{suite_, 1}, onlySuite_}));
        suite_->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
        verdict_->setContentsMargins(6, 2, 6, 0);
        QWidget* cell = makeBox(makeColumn({verdict_, {mutantCard_, 45}, {testCard_, 55}}));
        setLayout(makeColumn({makeSplitter(Qt::Horizontal, {{card, 56}, {cell, 44}}, "debrief-matrix")}));

        onlySuite_->setAccessibleName(onlySuite_->text());
        connect(onlySuite_, &QCheckBox::toggled, this, [this](bool only) {
            for (int column = 0; column < model_.columnCount(); ++column)
                grid_->setColumnHidden(column, only && !model_.isInSmallestSuite(column));
        });
        connect(grid_->selectionModel(), &QItemSelectionModel::currentChanged, this, &MatrixPane::showCell);
        grid_->setCurrentIndex(model_.index(0, number(review_.game.mutants.front().killer.value_or(TestId{1})) - 1));
        reviewer.follow(this, [this] { showFindings(); });
    }

private:
    void showFindings() {
        model_.refresh();
        const std::size_t chosen = review_.suite ? review_.suite->tests.size() : 0;
        suite_->setText(!review_.suite ? Tr::tr("Running every test against every mutant…")
                                       : QString((chosen > 0 ? "★ " : "") + describeSuite(review_)));
        onlySuite_->setVisible(chosen > 0 && chosen < review_.game.tests.size());
        showVerdict();
    }

    void showCell(const QModelIndex& cell) {
        if (!cell.isValid())
            return;
        const Mutant& mutant = review_.game.mutants.at(cell.row());
        const Test& test = review_.game.tests.at(cell.column());
        mutantCard_->setTitle(summaryOf(mutant));
        change_->setRows(diffOf(review_.game.subject.source, mutant.source).unified());
        testCard_->setTitle(summaryOf(test));
        loadTest(*test_, test.source);
        showVerdict();
    }

    void showVerdict() {
        const Verdict* verdict = model_.verdictAt(grid_->currentIndex());
        verdict_->setText(verdict ? describeCell(review_.game, *verdict) : Tr::tr("This mutant is still to be run."));
    }

    const GameReview& review_;
    KillModel model_;
    KillGrid* grid_;
    QLabel* suite_;
    QCheckBox* onlySuite_;
    QLabel* verdict_;
    DiffPane* change_;
    CodeEditor* test_;
    Card* mutantCard_;
    Card* testCard_;
};

} // namespace

QWidget* makeMatrixPane(const Reviewer& reviewer) {
    return new MatrixPane(reviewer);
}

} // namespace duel
