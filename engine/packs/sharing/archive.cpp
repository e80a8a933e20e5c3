#include "engine/packs/sharing/archive.h"

#include "engine/base/files.h"
#include "engine/base/stop.h"
#include "engine/base/tr.h"
#include "engine/packs/format/pack_folder.h"
#include "engine/packs/format/pack_reader.h"
#include "engine/packs/sharing/transfer.h"

#include <QDir>
#include <QScopeGuard>

#include <zip.h>

namespace duel {
namespace {

// The upper half of an entry's attributes is a Unix mode.
constexpr zip_uint32_t zipKindBits = 0170000U << 16;
constexpr zip_uint32_t zipLinkBits = 0120000U << 16;
constexpr zip_uint32_t zipPlainFileBits = 0100644U << 16;

constexpr qsizetype maxZipPathLength = 1000;

InputError notAZip(const QString& name, zip_error_t& error) {
    const QString reason = zip_error_strerror(&error);
    zip_error_fini(&error);
    return InputError(Tr::tr("%1 cannot be read as a zip: %2.").arg(name, reason));
}

bool isLinkEntry(zip_t* archive, zip_uint64_t index) {
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(archive, index, 0, &system, &attributes);
    return (system == ZIP_OPSYS_UNIX || system == ZIP_OPSYS_OS_X) && (attributes & zipKindBits) == zipLinkBits;
}

} // namespace

ZipReader::ZipReader(const QString& file, ZipLimits limits) : name_(file), limits_(limits), zip_(nullptr, zip_discard) {
    int code = 0;
    zip_.reset(zip_open(QFile::encodeName(file).constData(), ZIP_RDONLY, &code));
    if (!zip_) {
        zip_error_t error;
        zip_error_init_with_code(&error, code);
        throw notAZip(name_, error);
    }
    list();
}

ZipReader::ZipReader(QByteArray bytes, QString name, ZipLimits limits)
    : name_(std::move(name)), limits_(limits), bytes_(std::move(bytes)), zip_(nullptr, zip_discard) {
    zip_error_t error;
    zip_error_init_with_code(&error, ZIP_ER_NOZIP);
    zip_source_t* source =
        bytes_.isEmpty() ? nullptr : zip_source_buffer_create(bytes_.constData(), bytes_.size(), 0, &error);
    zip_.reset(source != nullptr ? zip_open_from_source(source, ZIP_RDONLY, &error) : nullptr);
    if (!zip_) {
        zip_source_free(source);
        throw notAZip(name_, error);
    }
    list();
}

void ZipReader::list() {
    const zip_int64_t count = zip_get_num_entries(zip_.get(), 0);
    if (count > limits_.entries)
        throw InputError(
            Tr::tr("%1 is too large: a zip may have at most %L2 entries.").arg(name_).arg(limits_.entries));
    for (quint64 index = 0; std::cmp_less(index, count); ++index) {
        zip_stat_t stat;
        if (zip_stat_index(zip_.get(), index, 0, &stat) != 0)
            throw InputError(Tr::tr("%1 cannot be read as a zip: %2.").arg(name_, zip_strerror(zip_.get())));
        const QString path = QString::fromUtf8(stat.name).replace('\\', '/').normalized(QString::NormalizationForm_C);
        ZipEntry entry{.path = QDir::cleanPath(path),
                       .size = static_cast<qint64>(std::min<quint64>(stat.size, std::numeric_limits<qint64>::max())),
                       .index = index};
        if (leavesFolder(path)) {
            entry.path = path;
            entry.refusal = Tr::tr("The path leaves the zip.");
        } else if (path.endsWith('/') || isSystemFile(path)) {
            continue;
        } else if (path.size() > maxZipPathLength) {
            entry.path.truncate(maxZipPathLength);
            entry.refusal = Tr::tr("A path may have at most %L1 characters.").arg(maxZipPathLength);
        } else if (isLinkEntry(zip_.get(), index)) {
            entry.refusal = Tr::tr("This is a symbolic link. Put a copy in its place.");
        } else if (stat.encryption_method != ZIP_EM_NONE) {
            entry.refusal = Tr::tr("This needs a password. Make the zip again without one.");
        }
        entries_.push_back(std::move(entry));
    }
}

QByteArray ZipReader::read(const ZipEntry& entry, qint64 most, const std::stop_token& stop) {
    constexpr qint64 piece = 1 << 20;
    const auto refusal = [&](const QString& why) { return refusalOfEntry(name_, entry.path, why); };
    const auto damage = [&](const QString& how) { return refusal(Tr::tr("This is damaged: %1.").arg(how)); };
    if (!entry.refusal.isEmpty())
        throw refusal(entry.refusal);
    if (entry.size > most)
        throw refusal(Tr::tr("This file is too large: it may have at most %L1 bytes.").arg(most));
    if (entry.size > limits_.bytes - unpacked_)
        throw refusal(
            Tr::tr("With this, the zip is too large: it may unpack to at most %L1 bytes.").arg(limits_.bytes));
    unpacked_ += entry.size;

    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(zip_fopen_index(zip_.get(), entry.index, 0),
                                                                 zip_fclose);
    if (!file)
        throw damage(zip_strerror(zip_.get()));
    // Reading one more byte detects a wrong size, and makes libzip verify the checksum.
    QByteArray contents(entry.size + 1, Qt::Uninitialized);
    qint64 filled = 0;
    for (qint64 got = 1; got > 0 && filled < contents.size(); filled += got) {
        throwIfStopped(stop);
        got = zip_fread(file.get(), contents.data() + filled, std::min(piece, contents.size() - filled));
        if (got < 0)
            throw damage(zip_file_strerror(file.get()));
    }
    if (filled != entry.size)
        throw damage(Tr::tr("its size is not the one that the zip gives"));
    contents.chop(1);
    return contents;
}

void writeZip(const QString& file, const ZipFiles& files, const OnPackProgress& onProgress,
              const std::stop_token& stop) {
    const auto check = [&](bool fine) {
        if (!fine)
            throw InputError(Tr::tr("%1 cannot be written: there is not enough memory.").arg(file));
    };
    zip_source_t* packed = zip_source_buffer_create(nullptr, 0, 0, nullptr);
    check(packed != nullptr);
    const auto release = qScopeGuard([packed] { zip_source_free(packed); });
    std::unique_ptr<zip_t, void (*)(zip_t*)> archive(zip_open_from_source(packed, ZIP_TRUNCATE, nullptr), zip_discard);
    check(archive != nullptr);
    zip_source_keep(packed);

    TransferSteps steps(std::ssize(files), onProgress, stop);
    for (const auto& [path, contents] : files) {
        steps.begin(path);
        zip_source_t* source = zip_source_buffer(archive.get(), contents.constData(), contents.size(), 0);
        const zip_int64_t index = zip_file_add(archive.get(), path.toUtf8().constData(), source, ZIP_FL_ENC_UTF_8);
        check(index >= 0);
        zip_file_set_external_attributes(archive.get(), index, 0, ZIP_OPSYS_UNIX, zipPlainFileBits);
    }
    std::stop_token token = stop;
    const auto isStopped = [](zip_t*, void* state) {
        return static_cast<std::stop_token*>(state)->stop_requested() ? 1 : 0;
    };
    zip_register_cancel_callback_with_state(archive.get(), isStopped, nullptr, &token);
    zip_t* closing = archive.release();
    if (zip_close(closing) != 0)
        archive.reset(closing);
    throwIfStopped(stop);

    zip_stat_t stat;
    check(!archive && zip_source_stat(packed, &stat) == 0 && zip_source_open(packed) == 0);
    QByteArray bytes(static_cast<qsizetype>(stat.size), Qt::Uninitialized);
    check(zip_source_read(packed, bytes.data(), stat.size) == bytes.size());
    replaceFile(file, bytes);
}

void zipFromDisk(const QString& file, const std::map<QString, QString>& sources) {
    const auto failure = [&](const QString& why) {
        return InputError(Tr::tr("%1 cannot be written: %2").arg(file, why));
    };
    int code = 0;
    std::unique_ptr<zip_t, void (*)(zip_t*)> archive(
        zip_open(QFile::encodeName(file).constData(), ZIP_CREATE | ZIP_TRUNCATE, &code), zip_discard);
    if (!archive) {
        zip_error_t error;
        zip_error_init_with_code(&error, code);
        const auto release = qScopeGuard([&] { zip_error_fini(&error); });
        throw failure(zip_error_strerror(&error));
    }
    for (const auto& [path, onDisk] : sources) {
        zip_source_t* source = zip_source_file(archive.get(), QFile::encodeName(onDisk).constData(), 0, 0);
        if (source == nullptr || zip_file_add(archive.get(), path.toUtf8().constData(), source, ZIP_FL_ENC_UTF_8) < 0) {
            zip_source_free(source);
            throw failure(onDisk + ": " + zip_strerror(archive.get()));
        }
    }
    zip_t* closing = archive.release();
    if (zip_close(closing) != 0) {
        archive.reset(closing);
        throw failure(zip_strerror(closing));
    }
}

void unpackZip(const QString& file, const QString& folder, const OnPackProgress& onProgress,
               const std::stop_token& stop) {
    ZipReader reader(file);
    // The list of entries is checked before anything is written.
    qint64 room = layout::maxPackBytes;
    int count = 0;
    for (const ZipEntry& entry : reader.entries()) {
        if (!entry.refusal.isEmpty())
            throw refusalOfEntry(file, entry.path, entry.refusal);
        room -= entry.size;
        if (room < 0 || ++count > layout::maxFiles)
            throw refusalOfEntry(file, entry.path, packIsTooLarge());
    }
    TransferSteps steps(count, onProgress, stop);
    for (const ZipEntry& entry : reader.entries()) {
        steps.begin(entry.path);
        if (const QString why = addFileBelow(folder, entry.path, reader.read(entry, entry.size, stop)); !why.isEmpty())
            throw refusalOfEntry(file, entry.path, why);
    }
}

} // namespace duel
