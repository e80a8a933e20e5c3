#include "tests/support/faults.h"

#include <QByteArrayList>

namespace duel::test {

int faultRounds(int full) {
    constexpr int usualPercent = 5;
    const int percent = qEnvironmentVariableIntValue("DUEL_FAULTS");
    return std::max(1, full * (percent > 0 ? percent : usualPercent) / 100);
}

QByteArray SeededRandom::mangled(QByteArray sample) {
    static const QByteArrayList stumblingBlocks =
        QByteArray("\n \r \r\n \t \\ \\\n \\u \\ud800 \" \"\"\" ' /* */ // [ ] [[ ]] { } ( ) = : ; , . .. ../ / # % %1 "
                   "${ $ @ < > & ` * _ | - 0 -1 1e999 2147483648 99999999999999999999 null true "
                   "é 𝒜 \xef\xbb\xbf \xff \xc3 \xe2\x80\xa8 \xc2\xa0 e\xcc\x81")
            .split(' ') +
        QByteArrayList{" ", QByteArray(1, '\0')};
    constexpr int mostChanges = 4;
    for (int changes = 1 + below(mostChanges); changes > 0; --changes) {
        const int at = below(sample.size() + 1);
        const int length = below(below(2) == 0 ? 4 : 60);
        const QByteArray part = sample.mid(at, length);
        const QByteArray& block = stumblingBlocks.at(below(stumblingBlocks.size()));
        switch (below(6)) {
        case 0:
            sample.remove(at, below(8) == 0 ? sample.size() : length);
            break;
        case 1:
            sample.insert(at, part.repeated(1 + below(20)));
            break;
        case 2:
            sample.insert(below(sample.size() + 1), part);
            break;
        case 3:
            sample.remove(at, 1).insert(at, static_cast<char>(below(256)));
            break;
        case 4:
            sample.remove(at, length).insert(at, block);
            break;
        default:
            sample.insert(at, block);
        }
    }
    return sample;
}

} // namespace duel::test
