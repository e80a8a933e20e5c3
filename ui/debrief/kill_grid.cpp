#include "ui/debrief/kill_grid.h"

#include "engine/base/tr.h"
#include "engine/game/wording.h"
#include "ui/theme/icons.h"
#include "ui/widgets/widgets.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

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

} // namespace

void KillModel::refresh() {
    if (rowCount() == 0 || columnCount() == 0)
        return;
    emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
}

const Verdict* KillModel::verdictAt(const QModelIndex& index) const {
    const MutantReview* row = index.isValid() ? review_.of(MutantId{index.row() + 1}) : nullptr;
    return row ? &row->verdicts.at(index.column()) : nullptr;
}

bool KillModel::isInSmallestSuite(int column) const {
    return review_.suite && std::ranges::binary_search(review_.suite->tests, TestId{column + 1});
}

int KillModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(review_.game.mutants.size());
}

int KillModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(review_.game.tests.size());
}

QVariant KillModel::data(const QModelIndex& index, int role) const {
    const Verdict* verdict = verdictAt(index);
    if (verdict && role == Qt::UserRole)
        return static_cast<int>(markOf(review_.game, *verdict));
    if (verdict && (role == Qt::ToolTipRole || role == Qt::AccessibleTextRole))
        return describeCell(review_.game, *verdict);
    return {};
}

QVariant KillModel::headerData(int section, Qt::Orientation orientation, int role) const {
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

KillGrid::KillGrid(KillModel& kills) {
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

void KillGrid::resizeEvent(QResizeEvent* event) {
    fitCells();
    QTableView::resizeEvent(event);
}

void KillGrid::fitCells() {
    // By the whole widget and not by its viewport, which a scroll bar that comes or goes would change again.
    const int columns = std::max(model()->columnCount(), 1);
    const int rows = std::max(model()->rowCount(), 1);
    const int narrowest = fontMetrics().horizontalAdvance(Tr::tr("T%1").arg(columns) + "★") + 10;
    horizontalHeader()->setDefaultSectionSize(
        std::max(narrowest, std::min((width() - scaled(130)) / columns, scaled(96))));
    verticalHeader()->setDefaultSectionSize(std::clamp((height() - scaled(40)) / rows, scaled(26), scaled(60)));
}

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

} // namespace duel
