#pragma once

#include <QStringList>

namespace duel {

/// The languages that the program is translated into, as "en" and "de". English comes first.
QStringList languages();

/// A language's name in that language, as "Deutsch".
QString languageName(const QString& code);

/// Makes `Tr::tr` and Qt's own texts use one of `languages()`. With any other choice, as with none, it is the first
/// of the system's languages that is among them, or English. Texts that were made before stay as they are.
void installLanguage(const QString& choice = {});

/// While it lives, `Tr::tr` speaks another of `languages()` on this thread. With any other choice it changes nothing.
class LanguageScope {
public:
    explicit LanguageScope(const QString& choice);
    ~LanguageScope();
    Q_DISABLE_COPY_MOVE(LanguageScope)

private:
    QString outer_;
};

/// The one of `languages()` that this thread speaks.
QString currentLanguage();

/// The offered languages, such as "pt" or "pt_BR", that the user reads, best first: the chosen language, or else the
/// system's languages up to `currentLanguage()`, even those that are not in `languages()`.
QStringList readableLanguages(const QStringList& offered);

/// The same for the keys of a map.
template <typename Map>
QStringList readableAmong(const Map& byLanguage) {
    QStringList offered;
    for (const auto& entry : byLanguage)
        offered << entry.first;
    return readableLanguages(offered);
}

/// `NAME.de.md` for `NAME.md`.
QString withLanguage(const QString& path, const QString& language);

/// The file's translation into the current language where there is one, and otherwise the file.
QString translatedFile(const QString& path);

} // namespace duel
