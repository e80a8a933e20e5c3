#pragma once

#include "engine/base/range.h"

#include <QStringList>

#include <vector>

namespace duel {

/// An import or the package line, a type or a member; or, within those, an annotation or a statement of a method's own
/// block.
struct SourcePart {
    enum class Kind { Import, Type, Member, Annotation, Statement };

    Kind kind = Kind::Member;
    Range range{};
    QStringList names{};     ///< What it declares or imports. An annotation has its simple name.
    bool unbalanced = false; ///< Its brackets do not match, so it ends where the next test begins.
    std::vector<SourcePart> parts{};
};

struct Outline {
    std::vector<SourcePart> parts{};
    int unclosedTypes = 0; ///< The closing braces that are missing at the end.
};

/// Divides a test's source into its parts, by its tokens. javac gives no tree of a source that does not compile.
Outline outlineOf(QStringView source);

} // namespace duel
