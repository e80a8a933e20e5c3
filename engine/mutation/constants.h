#pragma once

#include "engine/java/flow.h"
#include "engine/mutation/file_index.h"

// Compile-time constants, for which javac refuses some values.

namespace duel {

/// The value of a literal or of a named constant, as Java prints it.
std::optional<QString> valueOf(const Node& expression);

bool isCaseLabel(const Node& node);

/// Whether the variable is a constant that a case label depends on, so that another value could repeat a label.
bool decidesCaseLabel(const FileIndex& file, const Node& variable);

struct Bounds {
    qint64 least = 0;
    qint64 most = 0;
};

/// The valid range of an `int` constant that is assigned to a narrower type, as in `byte b = 1`.
std::optional<Bounds> narrowedTo(const Node& expression);

} // namespace duel
