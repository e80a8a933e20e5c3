#pragma once

#include "engine/base/range.h"

#include <QString>

#include <vector>

namespace duel {

struct ListedMethod {
    QString name{};
    QString parameters{}; ///< As written, with their brackets.
    QString owner{};      ///< The simple name of the declaring type.
    Range range{};        ///< The range of the method's name.
};

/// The methods and constructors of the named types in a text, which need not compile.
std::vector<ListedMethod> listMethods(QStringView text);

} // namespace duel
