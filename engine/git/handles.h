#pragma once

#include <QString>

#include <memory>

namespace duel {

/// Must come before any other call to libgit2. Any thread may call it, any number of times.
void startGit();

/// libgit2's message for this thread's last failure.
QString lastGitError();

/// Throws `EngineError` if a libgit2 function's result is a failure.
void checkGit(int result);

template <typename Object>
using GitOwned = std::unique_ptr<Object, void (*)(Object*)>;

/// Calls a libgit2 function that hands over an object through its first argument. Null if it fails.
template <typename Object, typename... Parameters, typename... Arguments>
GitOwned<Object> gitTry(void (*release)(Object*), int (*make)(Object**, Parameters...), Arguments... arguments) {
    startGit();
    Object* object = nullptr;
    return {make(&object, arguments...) < 0 ? nullptr : object, release};
}

/// The same, but a failure is an `EngineError`.
template <typename Object, typename... Parameters, typename... Arguments>
GitOwned<Object> gitOwned(void (*release)(Object*), int (*make)(Object**, Parameters...), Arguments... arguments) {
    GitOwned<Object> object = gitTry(release, make, arguments...);
    checkGit(object ? 0 : -1);
    return object;
}

} // namespace duel
