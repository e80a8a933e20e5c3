#include "engine/java/source_text.h"

#include <algorithm>

namespace duel {

LineMap::LineMap(QStringView text) : starts_{0} {
    for (int at = 0; at <= text.size(); ++at)
        if (at == text.size() || text[at] == '\n')
            starts_.push_back(at + 1);
}

int LineMap::lineAt(int offset) const {
    return static_cast<int>(std::upper_bound(starts_.begin() + 1, starts_.end() - 1, offset) - starts_.begin());
}

Range LineMap::rangeOf(int line) const {
    line = std::clamp(line, 1, static_cast<int>(starts_.size()) - 1);
    return {starts_[line - 1], starts_[line] - 1};
}

QString edited(QStringView source, std::vector<Edit> edits) {
    std::ranges::stable_sort(edits, {}, &Edit::range);
    QString result;
    int at = 0;
    for (const Edit& edit : edits) {
        result.append(source.sliced(at, edit.range.start - at)).append(edit.text);
        at = edit.range.end;
    }
    return result.append(source.sliced(at));
}

Edit replacing(QStringView source, Range range, const QString& text) {
    return {range, text + QString(source.sliced(range.start, range.length()).count('\n'), '\n')};
}

void blankOut(QString& source, Range range) {
    std::replace_if(
        source.begin() + range.start, source.begin() + range.end, [](QChar each) { return each != '\n'; }, QChar(' '));
}

} // namespace duel
