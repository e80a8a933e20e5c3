#include "engine/java/source_files.h"

#include "engine/base/error.h"
#include "engine/base/phrases.h"
#include "engine/base/tr.h"
#include "engine/java/limits.h"
#include "engine/java/source_text.h"
#include "engine/java/tokens.h"

#include <QDir>

#include <set>

namespace duel {
namespace {

/// The names in a source, and the packages that they may belong to.
struct Names {
    std::set<QStringList> used{};    ///< Dotted names, split at the dots.
    std::set<QString> taken{};       ///< Simple names that the source declares or imports as types.
    std::vector<QStringList> scopes; ///< Its own package, then those imported with a star.
};

Names namesIn(const QString& source) {
    static const QStringList declarers{"class", "interface", "enum", "record"};
    std::vector<Token> tokens = tokenize(source);
    std::erase_if(tokens, [](const Token& token) { return token.kind == TokenKind::Comment; });
    const auto text = [&](std::size_t i) {
        return i < tokens.size() ? textAt(source, tokens[i].range).toString() : QString();
    };

    Names names{.scopes = {packageLineOf(source).name.split('.', Qt::SkipEmptyParts)}};
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const QString before = text(i - 1);
        if (tokens[i].kind != TokenKind::Word || before == ".")
            continue;
        QStringList name{text(i)};
        for (; text(i + 1) == "."; i += 2)
            name << text(i + 2);
        if (before == "import" && name.back() == "*")
            names.scopes.push_back(name.first(name.size() - 1));
        else if ((before == "import" && name.size() > 1) || declarers.contains(before))
            names.taken.insert(name.back());
        names.used.insert(name);
    }
    return names;
}

/// Maps packages to folders, given one file and its package. A class that lies outside its package's folders, as a copy
/// on the desktop does, still has its neighbours.
class SourceRoot {
public:
    SourceRoot(const QString& path, QStringList package)
        : home_(QFileInfo(path).absolutePath()), package_(std::move(package)) {
        if (const QString below = '/' + package_.join('/'); package_.isEmpty() || home_.endsWith(below))
            root_ = package_.isEmpty() ? home_ : home_.chopped(below.size());
    }

    /// The file of a top-level type, if there is one.
    std::optional<QString> fileOf(const QStringList& package, const QString& type) const {
        if (package != package_ && !root_)
            return std::nullopt;
        const QString file = (package == package_ ? home_ : *root_ + '/' + package.join('/')) + '/' + type + ".java";
        return QFileInfo(file).isFile() ? std::optional(QDir::cleanPath(file)) : std::nullopt;
    }

private:
    QString home_;
    QStringList package_;
    std::optional<QString> root_;
};

} // namespace

QString readSource(const QString& path) {
    QFile file(path);
    if (QFileInfo(path).isDir())
        throw InputError(Tr::tr("%1 is a folder. Pick a .java file.").arg(path));
    if (!file.open(QIODevice::ReadOnly))
        throw InputError(Tr::tr("%1 cannot be read: %2").arg(path, file.errorString()));
    const QByteArray bytes = file.read(maxClassBytes + 1);
    const auto refusal = [&](qsizetype line, const QString& why) {
        return InputError(path + ": " + atLine(line, why));
    };
    const QString tooLarge =
        Tr::tr("A class may have at most %L1 lines and %L2 bytes.").arg(maxClassLines).arg(maxClassBytes);
    if (bytes.size() > maxClassBytes)
        throw refusal(std::min<qsizetype>(bytes.count('\n'), maxClassLines) + 1, tooLarge);

    QString text = decodeText(bytes).orThrow(path);
    if (LineMap(text).lineAt(static_cast<int>(text.size()) - 1) > maxClassLines)
        throw refusal(maxClassLines + 1, tooLarge);
    return text;
}

std::vector<SourceFile> helpersOf(const QString& path, const QString& source) {
    const Names own = namesIn(source);
    const SourceRoot root(path, own.scopes.front());
    std::set<QString> seen{QFileInfo(path).absoluteFilePath()};
    // The class may be in a file of another name, beside an older copy of itself.
    for (const QString& type : own.taken)
        if (const auto file = root.fileOf(own.scopes.front(), type))
            seen.insert(*file);

    std::vector<SourceFile> helpers;
    qsizetype size = 0;
    const auto take = [&](const QStringList& package, const QString& type) {
        const std::optional<QString> file = root.fileOf(package, type);
        if (file && seen.insert(*file).second) {
            helpers.push_back({(package + QStringList{type}).join('/') + ".java", readSource(*file)});
            size += helpers.back().text.size();
            if (std::ssize(helpers) > maxHelpers || size > maxHelperBytes)
                throw InputError(Tr::tr("%1 needs more than %2 helper classes or %3 bytes of them. Pick a class that "
                                        "depends on less.")
                                     .arg(path, QString::number(maxHelpers), QString::number(maxHelperBytes)));
        }
        return file.has_value();
    };
    for (std::size_t done = 0; done <= helpers.size(); ++done) {
        const Names names = done == 0 ? own : namesIn(helpers[done - 1].text);
        for (const QStringList& name : names.used) {
            bool found = names.taken.contains(name.front());
            for (const QStringList& scope : names.scopes)
                found = found || take(scope, name.front());
            for (qsizetype dots = 1; dots < name.size(); ++dots)
                found = found || take(name.first(dots), name[dots]);
        }
    }
    return helpers;
}

} // namespace duel
