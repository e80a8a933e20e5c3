#pragma once

#include "engine/git/handles.h"

#include <QDateTime>

#include <functional>
#include <optional>

struct git_index;
struct git_repository;

namespace duel {

/// A file, a folder or a link in a commit.
struct GitEntry {
    QString id{};
    quint32 mode = 0;

    bool isFolder() const;
    bool isLink() const;
    bool isFile() const;
};

struct GitCommit {
    QString id{};
    QString parent{}; ///< The first one. Empty if it has none.
    QString message{};
    QDateTime time{};
};

/// Reads a git repository, and adds commits to its present branch. Ids are in hex. Failures are `EngineError`s.
class GitRepository {
public:
    enum class Shape { Bare, WithFiles };

    /// Its branch is `main`.
    static GitRepository create(const QString& folder, Shape shape);
    /// Nothing if the folder is not a repository. The folders above it are not searched.
    static std::optional<GitRepository> open(const QString& folder);

    git_repository* handle() const { return repository_.get(); }

    /// The commit that a revision such as `HEAD` or the start of an id names.
    std::optional<GitCommit> find(const QString& revision) const;

    /// Visits a commit's entries, and goes into the folders for which `visit` returns true. The paths are unchecked.
    /// Folders nested more than 100 deep are an `InputError`.
    using Visit = std::function<bool(const QString& path, const GitEntry& entry)>;
    void walk(const QString& commit, const Visit& visit) const;

    qint64 sizeOf(const QString& file) const;
    QByteArray read(const QString& file) const;
    /// The id that a file with these contents has.
    static QString idOf(const QByteArray& contents);

    /// These add or replace a file for the next commit, which starts empty and not as a copy of the last commit.
    void put(const QString& path, const QByteArray& contents);
    void put(const QString& path, const GitEntry& entry);

    /// Whether the files that were put are just those of the last commit.
    bool isCommitted();
    /// The default author is the user in git's settings. Returns the commit's id.
    QString commit(const QString& message, const QString& author = {});
    /// Writes the files that were put into the folder, if it is not bare. Throws `InputError`, and writes nothing, if
    /// that would overwrite changes that are in no commit.
    void checkOut();

private:
    explicit GitRepository(GitOwned<git_repository> repository);

    GitOwned<git_repository> repository_;
    GitOwned<git_index> next_;
};

} // namespace duel
