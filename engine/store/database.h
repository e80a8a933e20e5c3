#pragma once

#include "engine/base/error.h"

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariant>

#include <functional>

namespace duel {

/// Rows that make no sense, or that break a constraint, in a file that is sound.
class CorruptRows : public EngineError {
public:
    using EngineError::EngineError;
};

/// One transaction on a data folder's database, with a connection of its own, so that any thread may make one. It makes
/// or migrates the database first. Whatever is not committed is rolled back. Every failure is an `EngineError` that
/// says what to do.
class Transaction {
public:
    /// `CheckedWrite` begins with `checkIntegrity`.
    enum class Access { Read, Write, CheckedWrite };
    using Row = QSqlQuery;

    Transaction(const QString& folder, Access access);
    Q_DISABLE_COPY_MOVE(Transaction)

    /// Runs a statement with a value for each `?`, and returns the first value of its first row, if it has one.
    QVariant run(const QString& sql, const QVariantList& values = {});
    /// Adds rows to a table that is given with its columns, as `files (game, path)`. A row has a value for each column.
    void insert(const QString& into, const std::vector<QVariantList>& rows, const QString& onConflict = {});
    void select(const QString& sql, const QVariantList& values, const std::function<void(const Row&)>& onRow);

    /// Reads the whole file, and throws if any page of it is damaged.
    void checkIntegrity();
    void commit();
    /// Commits, and passes the result on.
    template <typename Result>
    Result committed(Result result) {
        commit();
        return result;
    }

    const QString& path() const { return path_; }
    /// The error for contents that make no sense.
    EngineError damaged(const QString& detail) const;

private:
    /// Qt keeps connections in a registry by name. This leaves it even if the transaction's constructor throws.
    struct Connection {
        Connection();
        ~Connection();
        Q_DISABLE_COPY_MOVE(Connection)

        QSqlDatabase database;
    };

    int formatVersion();
    void migrate();
    QSqlQuery prepared(const QString& sql);
    void execute(QSqlQuery& query, const QVariantList& values) const;
    EngineError failure(const QSqlError& error) const;

    QString path_;
    Connection connection_;
};

} // namespace duel
