#pragma once

#include "engine/game/setup.h"

#include <memory>

struct git_commit;
struct git_index;
struct git_repository;

namespace duel {

/// Makes a new git repository and writes a line of commits on its branch `main`. Failures are `EngineError`s.
class GitWriter {
public:
    explicit GitWriter(const QString& folder);

    /// Adds or replaces a file for the next commit.
    void put(const SourceFile& file);
    void commit(const QString& author, const QString& message);
    /// Writes the last commit's files into the folder.
    void checkOut();

private:
    template <typename Object>
    using Owned = std::unique_ptr<Object, void (*)(Object*)>;

    Owned<git_repository> repository_{nullptr, nullptr};
    Owned<git_index> index_{nullptr, nullptr};
    Owned<git_commit> head_{nullptr, nullptr};
};

} // namespace duel
