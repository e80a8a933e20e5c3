#pragma once

#include "ui/editor/code_editor.h"

namespace duel {

/// Loads a test with its first statement in the middle, since the debrief has little room for it.
inline void loadTest(CodeEditor& editor, const QString& source) {
    editor.load(source, static_cast<int>(source.indexOf("{\n", std::max<qsizetype>(source.indexOf("@Test"), 0)) + 2));
}

} // namespace duel
