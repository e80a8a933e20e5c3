#include "ui/board/tests_model.h"

#include "engine/base/tr.h"
#include "engine/game/wording.h"
#include "ui/board/story.h"
#include "ui/theme/icons.h"

namespace duel {

void TestsModel::setTests(std::vector<Test> tests) {
    beginResetModel();
    tests_ = std::move(tests);
    endResetModel();
}

int TestsModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(tests_.size());
}

int TestsModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant TestsModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const Test& test = testAt(index);
    if (role == Qt::ToolTipRole || (role == Qt::AccessibleTextRole && index.column() == Name))
        return QString(summaryOf(test) + " · " + linesText(test.lines));
    if (role == Qt::DecorationRole && index.column() == Name)
        return colouredIcon("shield", theme().defender);
    if (role == Qt::FontRole && index.column() == Name)
        return sizedFont(10, QFont::Bold);
    if (role != Qt::DisplayRole)
        return {};
    return QStringList{QString("#%1").arg(number(test.id)), killsOf(test),
                       Tr::tr("reaches %n line(s)", nullptr, static_cast<int>(test.lines.size())),
                       Tr::tr("%n pt(s)", nullptr, test.points)}
        .value(index.column());
}

} // namespace duel
