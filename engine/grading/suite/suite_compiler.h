#pragma once

#include "engine/grading/suite/suite_file.h"
#include "engine/judge/compiled_subject.h"

namespace duel {

struct CompiledFiles {
    std::vector<SuiteFile>
        files{}; ///< Those that are left, in the order of the compilation's trees. There may be none.
    Compilation compilation{};
    std::vector<LeftOut> leftOut{};
    std::set<QString> otherClasses{}; ///< The classes of other exercises whose tests were passed over.
};

/// Compiles a student's files together, without the smallest parts that do not compile or break fair play: an import,
/// an annotation, a member or, in set-up code, a statement. What needs such a part is left out too. The files must
/// outlive the result. `otherClasses` are the types of the pack's other exercises.
CompiledFiles compileSuite(const JudgeContext& context, const std::vector<SourceFile>& files,
                           const std::set<QString>& otherClasses);

} // namespace duel
