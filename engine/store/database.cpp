#include "engine/store/database.h"

#include "engine/base/log.h"
#include "engine/base/tr.h"
#include "engine/store/migrations.h"

#include <QDir>
#include <QSqlError>

#include <atomic>

namespace duel {
namespace {

constexpr int applicationId = 0x4d447565; // "MDue"

/// SQLite's primary result codes, which Qt hands on as text.
enum class SqliteCode { Permission = 3, Busy = 5, ReadOnly = 8, NoMemory = 7, Io = 10, Full = 13, CannotOpen = 14 };
constexpr int brokenConstraint = 19;

} // namespace

Transaction::Connection::Connection() {
    static std::atomic<quint64> count = 0;
    database = QSqlDatabase::addDatabase("QSQLITE", QString("duel-%1").arg(++count));
}

Transaction::Connection::~Connection() {
    const QString name = database.connectionName();
    database = QSqlDatabase();
    QSqlDatabase::removeDatabase(name);
}

Transaction::Transaction(const QString& folder, Access access) : path_(QDir(folder).absoluteFilePath("games.sqlite")) {
    QSqlDatabase& database = connection_.database;
    if (!database.isValid())
        throw EngineError(Tr::tr("Qt's SQLite driver is missing. Install it (on Debian: libqt6sql6-sqlite)."));
    if (!QDir().mkpath(folder))
        throw EngineError(Tr::tr("The data folder %1 cannot be made. Make its parent folder writable, or set "
                                 "XDG_DATA_HOME to another folder.")
                              .arg(folder));
    database.setDatabaseName(path_);
    database.setConnectOptions("QSQLITE_BUSY_TIMEOUT=3000");
    if (!database.open())
        throw failure(database.lastError());
    run("PRAGMA synchronous = EXTRA");
    run("PRAGMA foreign_keys = ON");
    run(access == Access::Read ? "BEGIN" : "BEGIN IMMEDIATE");
    if (formatVersion() < std::ssize(migrations()))
        migrate();
    if (access == Access::CheckedWrite)
        checkIntegrity();
}

int Transaction::formatVersion() {
    const int application = run("PRAGMA application_id").toInt();
    const int version = run("PRAGMA user_version").toInt();
    if (application == 0 && version == 0 && run("SELECT count(*) FROM sqlite_master").toInt() == 0)
        return 0;
    if (application != applicationId)
        throw EngineError(Tr::tr("%1 is another program's database, and was left as it is. Move it away, or set "
                                 "XDG_DATA_HOME to another folder.")
                              .arg(path_));
    if (version > std::ssize(migrations()))
        throw EngineError(Tr::tr("The database %1 is from a newer version of Mutant Duel (format %2; this one reads up "
                                 "to %3), and was left as it is. Update the program.")
                              .arg(path_, QString::number(version), QString::number(migrations().size())));
    if (version < 1)
        throw damaged(Tr::tr("it has no format version"));
    return version;
}

void Transaction::migrate() {
    // SQLite does not wait when a reader turns writer, so begin anew. Another process may migrate in between.
    run("ROLLBACK");
    run("BEGIN IMMEDIATE");
    checkIntegrity();
    qCDebug(logStore) << "Migrating" << path_ << "from format" << formatVersion();
    for (std::size_t step = formatVersion(); step < migrations().size(); ++step)
        for (const QString& statement : migrations()[step])
            run(statement);
    run(QString("PRAGMA application_id = %1").arg(applicationId));
    run(QString("PRAGMA user_version = %1").arg(migrations().size()));
}

QVariant Transaction::run(const QString& sql, const QVariantList& values) {
    QSqlQuery query = prepared(sql);
    execute(query, values);
    return query.next() ? query.value(0) : QVariant();
}

void Transaction::insert(const QString& into, const std::vector<QVariantList>& rows, const QString& onConflict) {
    QSqlQuery query =
        prepared("INSERT INTO " + into + " VALUES (?" + QString(", ?").repeated(into.count(',')) + ") " + onConflict);
    for (const QVariantList& values : rows)
        execute(query, values);
}

void Transaction::select(const QString& sql, const QVariantList& values, const std::function<void(const Row&)>& onRow) {
    QSqlQuery query = prepared(sql);
    execute(query, values);
    while (query.next())
        onRow(query);
    if (query.lastError().isValid())
        throw failure(query.lastError());
}

void Transaction::checkIntegrity() {
    if (const QString report = run("PRAGMA quick_check(1)").toString(); report != "ok")
        throw damaged(report.section('\n', -1));
}

void Transaction::commit() {
    run("COMMIT");
}

QSqlQuery Transaction::prepared(const QString& sql) {
    QSqlQuery query(connection_.database);
    query.setForwardOnly(true);
    if (!query.prepare(sql))
        throw failure(query.lastError());
    return query;
}

void Transaction::execute(QSqlQuery& query, const QVariantList& values) const {
    for (int at = 0; at < values.size(); ++at) {
        // Qt would store a default-constructed string as NULL.
        const bool emptyText = values[at].typeId() == QMetaType::QString && values[at].toString().isEmpty();
        query.bindValue(at, emptyText ? QVariant("") : values[at]);
    }
    if (query.exec())
        return;
    if ((query.lastError().nativeErrorCode().toInt() & 0xff) == brokenConstraint)
        throw CorruptRows(failure(query.lastError()).message());
    throw failure(query.lastError());
}

EngineError Transaction::damaged(const QString& detail) const {
    return EngineError(Tr::tr("The database %1 is damaged (%2), and was left as it is. Restore it from a backup, or "
                              "move it away to start with no games.")
                           .arg(path_, detail));
}

EngineError Transaction::failure(const QSqlError& error) const {
    switch (static_cast<SqliteCode>(error.nativeErrorCode().toInt() & 0xff)) {
    case SqliteCode::Busy:
        return EngineError(
            Tr::tr("The database %1 is locked by another program. Close that program, then try again.").arg(path_));
    case SqliteCode::Full:
        return EngineError(Tr::tr("The disk that holds %1 is full. Free some space, then try again.").arg(path_));
    case SqliteCode::Permission:
    case SqliteCode::ReadOnly:
    case SqliteCode::CannotOpen:
        return EngineError(Tr::tr("The database %1 is read-only or cannot be opened. Make it and its folder writable, "
                                  "or set XDG_DATA_HOME to another folder.")
                               .arg(path_));
    case SqliteCode::NoMemory:
    case SqliteCode::Io:
        return EngineError(Tr::tr("The database %1 could not be read or written (%2). Check the free space, your "
                                  "quota and the disk, then try again.")
                               .arg(path_, error.databaseText()));
    }
    return damaged(error.databaseText());
}

} // namespace duel
