#include "ui/board/tests_model.h"

#include "engine/base/tr.h"
#include "engine/game/wording.h"
#include "ui/board/story.h"
#include "ui/theme/icons.h"

namespace duel {

QVariant TestsModel::cell(const Test& test, int column, int role) const {
    if (role == Qt::ToolTipRole || (role == Qt::AccessibleTextRole && column == Name))
        return QString(summaryOf(test) + " · " + linesText(test.lines));
    if (role == Qt::DecorationRole && column == Name)
        return colouredIcon("shield", theme().defender);
    if (role == Qt::FontRole && column == Name)
        return sizedFont(10, QFont::Bold);
    if (role != Qt::DisplayRole)
        return {};
    return QStringList{QString("#%1").arg(number(test.id)), killsOf(test),
                       Tr::tr("reaches %n line(s)", nullptr, static_cast<int>(test.lines.size())),
                       Tr::tr("%n pt(s)", nullptr, test.points)}
        .value(column);
}

} // namespace duel
