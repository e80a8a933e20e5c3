#include "engine/analysis/java/libraries.h"

#include "engine/analysis/project_files.h"
#include "engine/base/error.h"
#include "engine/base/tr.h"
#include "engine/jvm/installation.h"

#include <QDir>
#include <QRegularExpression>

namespace duel {

QStringList givenLibraries(const AnalysisOptions& options) {
    QStringList libraries;
    for (const QString& entry : options.classPath) {
        const bool wildcard = entry.endsWith('*');
        const QString path = wildcard ? entry.chopped(1) + '.' : entry;
        const QFileInfo found(QFileInfo::exists(path) ? path : QDir(options.project).filePath(path));
        if (!found.exists())
            throw InputError(Tr::tr("%1, on the class path, does not exist.").arg(entry));
        if (!wildcard)
            libraries << found.absoluteFilePath();
        else
            for (const QFileInfo& jar : QDir(found.absoluteFilePath()).entryInfoList({"*.jar"}, QDir::Files))
                libraries << jar.filePath();
    }
    return libraries;
}

QStringList librariesKeptIn(const QString& project) {
    QStringList libraries;
    for (const char* folder : {"lib", "libs"})
        for (const QString& jar : filesUnder(project, folder, {"*.jar"}))
            libraries << project + '/' + jar;
    return libraries;
}

QStringList bundledLibraries() {
    return findJars("test");
}

CompletedLibraries completed(const QStringList& own) {
    static const QRegularExpression notOfPlatform("/(?!junit-(jupiter|platform|vintage))[^/]*$");
    QStringList jars = own;
    const auto named = [&](const QString& name) {
        return jars.filter(QRegularExpression('/' + name + "[^/]*$")).value(0);
    };
    if (named("junit-(jupiter-api|platform-console-standalone)").isEmpty())
        return {jars + bundledLibraries()};
    // Build tools add these by themselves, so they often lie beside the others in a repository.
    for (const auto& [needed, beside] : {std::pair<QString, QString>{"junit-jupiter-engine", "junit-jupiter-api"},
                                         {"junit-platform-engine", "junit-platform-commons"},
                                         {"junit-platform-launcher", "junit-platform-commons"}}) {
        if (!named('(' + needed + "|junit-platform-console-standalone)").isEmpty())
            continue;
        const QString sibling = named(beside).replace(beside, needed);
        if (!QFileInfo::exists(sibling))
            return {own.filter(notOfPlatform) + bundledLibraries(), true};
        jars << sibling;
    }
    return {jars + bundledLibraries().filter(notOfPlatform)};
}

} // namespace duel
