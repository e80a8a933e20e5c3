#include "engine/git/handles.h"

#include "engine/base/error.h"
#include "engine/base/tr.h"

#include <git2.h>

namespace duel {

void startGit() {
    [[maybe_unused]] static const int started = git_libgit2_init();
}

QString lastGitError() {
    const git_error* error = git_error_last();
    return error != nullptr ? QString(error->message).trimmed() : Tr::tr("no reason given");
}

void checkGit(int result) {
    if (result < 0)
        throw EngineError(
            Tr::tr("The git repository could not be read or written (%1). Check the free space, then try again.")
                .arg(lastGitError()));
}

} // namespace duel
