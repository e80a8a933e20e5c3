#include "engine/base/text.h"

#include "engine/base/error.h"
#include "engine/base/phrases.h"
#include "engine/base/tr.h"

#include <QStringDecoder>
#include <QStringEncoder>

#include <algorithm>
#include <unicode/ucsdet.h>

namespace duel {
namespace {

/// ICU's best guess cannot be taken as it is. It rates 8-bit encodings by how common the letters are, so it calls
/// "Töte" in UTF-8 Latin-1, and "René" in Windows-1252 Latin-2. Only its evidence for a Unicode encoding is reliable.
QByteArray detectEncoding(const QByteArray& bytes) {
    constexpr int leastEvidence = 25;
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), bytes.constData(), static_cast<int32_t>(bytes.size()), &status);
    int32_t count = 0;
    const UCharsetMatch** matches = ucsdet_detectAll(detector.getAlias(), &count, &status);
    for (int32_t i = 0; i < count && ucsdet_getConfidence(matches[i], &status) >= leastEvidence; ++i)
        if (QByteArray name = ucsdet_getName(matches[i], &status); name.startsWith("UTF-"))
            return name;
    return "windows-1252";
}

bool isSignOfBinary(QChar character) {
    constexpr char16_t endOfFile = 0x1a;
    return (character.unicode() < endOfFile && !character.isSpace()) || character == QChar::ReplacementCharacter;
}

} // namespace

QString normalized(QString text) {
    if (text.startsWith(QChar::ByteOrderMark))
        text.remove(0, 1);
    return text.replace("\r\n", "\n").replace('\r', '\n');
}

QString DecodedText::orThrow(const QString& file) const {
    if (!problem.isEmpty())
        throw InputError(file + ": " + atLine(problemLine, problem));
    return text;
}

DecodedText decodeText(const QByteArray& bytes, const QString& declaredEncoding) {
    // ASCII saved as UTF-16 is valid UTF-8 too, with a zero in every other byte.
    const bool isGuess = declaredEncoding.isEmpty() && (!bytes.isValidUtf8() || bytes.contains('\0'));
    const QByteArray encoding = isGuess                      ? detectEncoding(bytes)
                                : declaredEncoding.isEmpty() ? "UTF-8"
                                                             : declaredEncoding.toLatin1();
    QStringDecoder decoder(encoding.constData(),
                           QStringDecoder::Flag::Stateless | QStringDecoder::Flag::ConvertInitialBom);
    if (!decoder.isValid())
        throw InputError(Tr::tr("\"%1\" is not the name of an encoding.").arg(encoding));
    const QString saved = decoder(bytes);

    DecodedText decoded{normalized(saved), {encoding, saved.startsWith(QChar::ByteOrderMark), saved.contains("\r\n")}};
    const QString& text = decoded.text;
    if (decoder.hasError() || (isGuess && (!text.isValidUtf16() || std::ranges::any_of(text, isSignOfBinary)))) {
        decoded.problem = isGuess ? Tr::tr("The file is not text in UTF-8, UTF-16 or Windows-1252.")
                                  : Tr::tr("The file is not text in %1, the declared encoding.").arg(encoding);
        decoded.problemLine = 1 + std::count(text.begin(), std::ranges::find_if(text, isSignOfBinary), '\n');
    }
    return decoded;
}

QByteArray encodeText(QString text, const TextFormat& format) {
    if (format.hasCrlf)
        text.replace('\n', "\r\n");
    if (format.hasBom)
        text.prepend(QChar::ByteOrderMark);
    return QStringEncoder(format.encoding.constData())(text);
}

} // namespace duel
