#include "engine/base/enum_names.h"

#include <QRegularExpression>

namespace duel {

QStringList enum_names::hyphenated(QStringList identifiers) {
    static const QRegularExpression startOfWord("(?<=.)(?=[A-Z][a-z])");
    for (QString& identifier : identifiers)
        identifier = identifier.replace(startOfWord, "-").toLower();
    return identifiers;
}

} // namespace duel
