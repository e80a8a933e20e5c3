#pragma once

#include <QStringList>

namespace duel {

/// The languages that the program speaks, as "en" and "de". English comes first.
QStringList languages();

/// What a language calls itself, as "Deutsch".
QString languageName(const QString& code);

/// Makes `Tr::tr` and Qt's own texts speak one of `languages()`. With any other choice, as with none, it is the first
/// of the system's languages that the program speaks, or English. Texts that were made before stay as they are.
void installLanguage(const QString& choice = {});

/// The one of `languages()` that `Tr::tr` speaks on this thread.
QString currentLanguage();

/// The languages in which the user would read a pack, best first: what was chosen or else the system's, whether the
/// program speaks them or not, as far as `currentLanguage()`. "pt_BR" is followed by "pt".
QStringList readersLanguages();

/// `NAME.de.md` for `NAME.md`.
QString withLanguage(const QString& path, const QString& language);

/// The file's translation into the current language where there is one, and otherwise the file.
QString translatedFile(const QString& path);

/// While it lives, its thread speaks another of `languages()`.
class Speaking {
public:
    explicit Speaking(const QString& language);
    ~Speaking();
    Q_DISABLE_COPY_MOVE(Speaking)

private:
    QString before_;
};

} // namespace duel
