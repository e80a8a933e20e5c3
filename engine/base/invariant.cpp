#include "engine/base/invariant.h"

#include <QFileInfo>

#include <stdexcept>

namespace duel {

void invariant(bool holds, const char* what, const char* file, int line) {
    if (!holds)
        throw std::logic_error(QString("%1:%2: %3").arg(QFileInfo(file).fileName()).arg(line).arg(what).toStdString());
}

} // namespace duel
