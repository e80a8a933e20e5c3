#pragma once

#include <QString>

namespace duel {

/// The text with LF line ends and no BOM. All text is kept so.
QString normalized(QString text);

/// How a text file was saved.
struct TextFormat {
    QByteArray encoding = "UTF-8";
    bool hasBom = false;
    bool hasCrlf = false;
};

struct DecodedText {
    QString text{}; ///< Normalized. If there is a problem, U+FFFD stands for the bytes that could not be decoded.
    TextFormat format{};
    QString problem{}; ///< A sentence for the user if the bytes are not text, or else empty.
    int problemLine = 0;

    /// The text. If there is a problem, throws an `InputError` that names the file and the line.
    QString orThrow(const QString& file) const;
};

/// Every file that a user may have saved is decoded here. With no declared encoding, it reads UTF-8, UTF-16 and
/// Windows-1252. Throws `InputError` if `declaredEncoding` is not the name of an encoding.
DecodedText decodeText(const QByteArray& bytes, const QString& declaredEncoding = {});

/// The reverse, for a normalized text. A character that the encoding lacks is replaced.
QByteArray encodeText(QString text, const TextFormat& format);

} // namespace duel
