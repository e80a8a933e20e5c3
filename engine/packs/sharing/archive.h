#pragma once

#include "engine/packs/format/layout.h"
#include "engine/packs/format/pack_problem.h"

#include <map>
#include <memory>
#include <stop_token>

struct zip;

namespace duel {

struct ZipLimits {
    int entries = 2 * layout::maxFiles;  ///< Folders and ignored files count too.
    qint64 bytes = layout::maxPackBytes; ///< Of all that is read from one zip, unpacked.
};

/// A file in a zip.
struct ZipEntry {
    QString path{};  ///< With forward slashes and composed accents.
    qint64 size = 0; ///< Unpacked, as the zip claims. Reading never gives more.
    /// Why it cannot be read, as a sentence without the path: it is a link, it is encrypted, or its path leaves the
    /// zip. Empty for any other entry.
    QString refusal{};
    quint64 index = 0;
};

/// Reads an untrusted zip entry by entry, in any order. It keeps only the list of entries in memory, and writes
/// nothing. Every failure is an `InputError` that names the zip. One thread at a time may use it.
class ZipReader {
public:
    /// Throws if the file is no zip, or has too many entries.
    explicit ZipReader(const QString& file, ZipLimits limits = {});
    /// A zip that was read from another. `name` is for messages.
    ZipReader(QByteArray bytes, QString name, ZipLimits limits = {});

    /// In the zip's order, without folders and without what `isSystemFile` names. A path may come twice.
    const std::vector<ZipEntry>& entries() const { return entries_; }

    /// Throws if the entry has a refusal, is damaged, is larger than `most`, or would pass the zip's limit. The other
    /// entries can still be read after that.
    QByteArray read(const ZipEntry& entry, qint64 most, const std::stop_token& stop = {});

private:
    void list();

    QString name_;
    ZipLimits limits_;
    QByteArray bytes_;
    std::unique_ptr<zip, void (*)(zip*)> zip_;
    std::vector<ZipEntry> entries_;
    qint64 unpacked_ = 0;
};

/// Contents by path.
using ZipFiles = std::map<QString, QByteArray>;

/// Writes a zip, or replaces one, in a single step. Throws `InputError` or `Cancelled`, with nothing changed.
void writeZip(const QString& file, const ZipFiles& files, const OnPackProgress& onProgress = {},
              const std::stop_token& stop = {});

/// The same from files on disk, which are given by their paths in the zip and read one at a time. With no files, it
/// leaves no zip.
void zipFromDisk(const QString& file, const std::map<QString, QString>& sources);

/// Unpacks all of a zip into an empty folder. One bad entry, a path that comes twice or a size past the limits is an
/// `InputError`, after which the caller discards the folder.
void unpackZip(const QString& file, const QString& folder, const OnPackProgress& onProgress = {},
               const std::stop_token& stop = {});

} // namespace duel
