#include "engine/mutation/word_change.h"

namespace duel {

WordChange wordChangeOf(const SignificantTokens& before, const Edit& edit) {
    const SignificantTokens inserted(edit.text);
    const int from = before.indexAt(edit.range.start);
    const int to = before.indexAt(edit.range.end);
    const int growth = inserted.size() - (to - from);
    const auto after = [&](int i) {
        return i < from ? before.words[i] : i < to + growth ? inserted.words[i - from] : before.words[i - growth];
    };
    int start = from;
    while (start < before.size() + std::min(growth, 0) && before.words[start] == after(start))
        ++start;
    const int leastEnd = start + std::max(-growth, 0);
    int end = std::max(to, leastEnd);
    while (end > leastEnd && before.words[end - 1] == after(end - 1 + growth))
        --end;
    WordChange change{{start, end}};
    for (int i = start; i < end + growth; ++i)
        change.added.append(after(i)).append(' ');
    return change;
}

} // namespace duel
