#include "engine/base/language.h"

#include "engine/base/paths.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QLocale>
#include <QPointer>
#include <QTranslator>

#include <map>
#include <mutex>
#include <tuple>

namespace duel {
namespace {

std::mutex preferenceMutex;
QStringList preference{"en"}; ///< The last one is the current language.

thread_local QString threadsLanguage;

/// The catalogues of all languages, so that a change of language unloads none while a job reads it.
class Catalogues : public QTranslator {
public:
    explicit Catalogues(QObject* parent) : QTranslator(parent) {
        // A catalogue that is missing leaves its texts in English.
        for (const QString& language : languages())
            std::ignore = byLanguage_[language].load(shareFolder() + "/translations/" + language + ".qm");
    }

    bool isEmpty() const override { return false; }

    QString translate(const char* context, const char* text, const char* comment, int n) const override {
        for (const QString& language : {currentLanguage(), QString("en")})
            if (QString found = byLanguage_.at(language).translate(context, text, comment, n); !found.isEmpty())
                return found;
        return n < 0 ? QString() : QString::fromUtf8(text).replace("(s)", n == 1 ? "" : "s");
    }

private:
    std::map<QString, QTranslator> byLanguage_;
};

QStringList systemsPreference() {
    QStringList codes;
    for (const QString& name : QLocale::system().uiLanguages()) {
        const QString withCountry = QLocale(name).name();
        codes << withCountry << withCountry.section('_', 0, 0);
        if (languages().contains(codes.last()))
            return codes;
    }
    return codes << "en";
}

} // namespace

QStringList languages() {
    return {"en", "de"};
}

QString languageName(const QString& code) {
    // Qt names the usual country too for some, as in "American English".
    if (code == "en")
        return "English";
    return QLocale(code).nativeLanguageName();
}

void installLanguage(const QString& choice) {
    const QStringList system = systemsPreference();
    const bool followsSystem = !languages().contains(choice) || choice == system.last();
    {
        const std::scoped_lock lock(preferenceMutex);
        preference = languages().contains(choice) ? QStringList{choice} : system;
    }
    QLocale::setDefault(followsSystem ? QLocale::system() : QLocale(choice));

    static QPointer<Catalogues> catalogues;
    if (catalogues.isNull()) {
        catalogues = new Catalogues(QCoreApplication::instance());
        QCoreApplication::installTranslator(catalogues);
    }
}

LanguageScope::LanguageScope(const QString& choice) : outer_(threadsLanguage) {
    if (languages().contains(choice))
        threadsLanguage = choice;
}

LanguageScope::~LanguageScope() {
    threadsLanguage = outer_;
}

QString currentLanguage() {
    if (!threadsLanguage.isEmpty())
        return threadsLanguage;
    const std::scoped_lock lock(preferenceMutex);
    return preference.constLast();
}

QStringList readableLanguages(const QStringList& offered) {
    const std::scoped_lock lock(preferenceMutex);
    QStringList readable;
    for (const QString& wanted : std::as_const(preference)) {
        if (offered.contains(wanted))
            readable << wanted;
        for (const QString& language : offered)
            if (language.startsWith(wanted + '_'))
                readable << language;
    }
    readable.removeDuplicates();
    return readable;
}

QString withLanguage(const QString& path, const QString& language) {
    return QString(path).insert(path.lastIndexOf('.'), '.' + language);
}

QString translatedFile(const QString& path) {
    const QString translation = withLanguage(path, currentLanguage());
    return QFileInfo::exists(translation) ? translation : path;
}

} // namespace duel
