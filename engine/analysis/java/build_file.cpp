#include "engine/analysis/java/build_file.h"

#include "engine/base/error.h"
#include "engine/base/text.h"
#include "engine/base/tr.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <map>

namespace duel {
namespace {

/// The texts of a `pom.xml`, by paths such as `build/sourceDirectory`.
class PomTexts {
public:
    explicit PomTexts(QFile& file) {
        QStringList open;
        QXmlStreamReader xml(&file);
        while (!xml.atEnd()) {
            xml.readNext();
            if (xml.isStartElement())
                open << xml.name().toString();
            else if (xml.isEndElement())
                open.removeLast();
            else if (xml.isCharacters() && !xml.isWhitespace())
                texts_[open.mid(1).join('/')] << xml.text().trimmed().toString();
        }
        if (xml.hasError())
            throw InputError(Tr::tr("pom.xml, line %1: %2").arg(QString::number(xml.lineNumber()), xml.errorString()));
        texts_["properties/basedir"] = texts_["properties/project.basedir"] = QStringList{"."};
    }

    /// With the file's own properties filled in.
    QStringList at(const QString& path) const {
        static const QRegularExpression property(R"(\$\{([^}]*)\})");
        QStringList values = raw(path);
        for (QString& value : values)
            for (const QRegularExpressionMatch& match : property.globalMatch(QString(value)))
                value.replace(match.captured(), raw("properties/" + match.captured(1)).value(0, match.captured()));
        return values;
    }

private:
    QStringList raw(const QString& path) const { return texts_.contains(path) ? texts_.at(path) : QStringList(); }

    std::map<QString, QStringList> texts_;
};

BuildFile readPom(QFile& file) {
    const PomTexts pom(file);
    BuildFile build{.isMaven = true,
                    .hasDependencies =
                        !(pom.at("dependencies/dependency/artifactId") + pom.at("parent/artifactId")).isEmpty()};
    build.sources = QDir::cleanPath(pom.at("build/sourceDirectory").value(0, build.sources));
    build.tests = QDir::cleanPath(pom.at("build/testSourceDirectory").value(0, build.tests));
    build.resources << pom.at("build/testResources/testResource/directory")
                    << pom.at("build/resources/resource/directory");
    for (const QString& name :
         pom.at("properties/project.build.sourceEncoding") + pom.at("build/plugins/plugin/configuration/encoding"))
        if (build.encoding.isEmpty() && !name.contains('$'))
            build.encoding = name;
    const QString line = (pom.at("build/plugins/plugin/configuration/argLine") + pom.at("properties/argLine")).value(0);
    static const QRegularExpression unusable(R"([$@]\{|^-javaagent)");
    for (const QString& argument : QProcess::splitCommand(line))
        if (!argument.contains(unusable))
            build.jvmArguments << argument;
    return build;
}

BuildFile readModule(const QString& project) {
    if (QFile pom(project + "/pom.xml"); pom.open(QIODevice::ReadOnly))
        return readPom(pom);
    static const QRegularExpression encoding(R"(\bencoding\s*=?\s*['"]([\w-]+)['"])");
    for (const char* name : {"/build.gradle", "/build.gradle.kts"})
        if (QFile script(project + name); script.open(QIODevice::ReadOnly))
            return {.encoding = encoding.match(decodeText(script.readAll()).text).captured(1)};
    return {};
}

} // namespace

BuildFile readBuildFile(const QString& project) {
    const QDir folder(project);
    BuildFile top = readModule(project);
    QStringList modules = folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks);
    modules.removeIf(
        [&](const QString& name) { return name == "buildSrc" || !folder.exists(name + "/src/main/java"); });
    if (folder.exists(top.sources) || modules.size() != 1)
        return top;
    BuildFile build = readModule(folder.filePath(modules.first()));
    build.module = modules.first();
    const auto place = [&](QString& path) { path = QDir::cleanPath(build.module + '/' + path); };
    place(build.sources);
    place(build.tests);
    std::ranges::for_each(build.resources, place);
    if (build.encoding.isEmpty())
        build.encoding = top.encoding;
    return build;
}

} // namespace duel
