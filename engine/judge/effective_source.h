#pragma once

#include "engine/judge/compiled_subject.h"

namespace duel {

/// A mutant's source with every edit undone that changes no bytecode, such as an added `this.` or a renamed local.
/// javac decides: an edit is undone if the mutant's `code` stays the same. Edits on one line alone are left as they
/// are, and so are those that 100 compilations do not reach.
QString effectiveSource(const JudgeContext& context, const QString& source, const QString& code);

} // namespace duel
