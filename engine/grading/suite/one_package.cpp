#include "engine/grading/suite/one_package.h"

#include "engine/base/collections.h"
#include "engine/java/code_tokens.h"
#include "engine/java/renaming.h"
#include "engine/java/source_text.h"

#include <QRegularExpression>

namespace duel {
namespace {

/// A top-level type of the student's, or of the exercise's.
struct DeclaredType {
    const QString* source = nullptr;
    QString folder{};
    QString qualifier{}; ///< Its package and a dot, as it was sent.
    QString newQualifier{};
    QString newName{};
};

QString qualifierFor(const QString& package) {
    return package.isEmpty() ? package : package + '.';
}

QString folderOf(const SourceFile& file) {
    return file.path.section('/', 0, -2);
}

bool isOfLibrary(const QString& qualifier) {
    static const QRegularExpression library(
        R"(^(javax?|jdk|junit|com\.google|org\.(junit|hamcrest|mockito|assertj|opentest4j))\.)");
    return qualifier.contains(library);
}

class PackageMover {
public:
    PackageMover(const std::vector<SourceFile>& files, const Subject& subject)
        : given_(typesOf(subject)), home_(qualifierFor(subject.package)) {
        for (const auto& [name, source] : given_) {
            const QString qualifier = qualifierFor(packageLineOf(source).name);
            types_[name].push_back({&source, {}, qualifier, qualifier, name});
            givenQualifiers_.insert(qualifier);
        }
        for (const SourceFile& file : files) {
            const QString qualifier = qualifierFor(packageLineOf(file.text).name);
            qualifiers_.insert(qualifier);
            for (const QString& name : topLevelTypes(file.text)) {
                if (given_.contains(name))
                    continue;
                std::vector<DeclaredType>& namesakes = types_[name];
                namesakes.push_back({&file.text, folderOf(file), qualifier, home_,
                                     namesakes.empty() ? name : name + "_copy" + QString::number(namesakes.size())});
            }
        }
    }

    SuiteFile move(const SourceFile& file) {
        const CodeTokens code(file.text);
        file_ = {&file};
        edits_.clear();
        meanings_.clear();
        qualifier_ = qualifierFor(packageLineOf(file.text).name);
        if (!home_.isEmpty())
            edits_.push_back({{}, "package " + home_.chopped(1) + "; "});
        for (int at = 0; at < code.count(); ++at) {
            if (code[at] == u"import" || (at == 0 && code[at] == u"package"))
                at = moveHeader(code, at);
            else if (code[at].startsWith('"'))
                moveMethodName(code, at);
            else if (types_.contains(code[at].toString()))
                moveName(code, at);
        }
        for (const auto& [name, source] : given_)
            if (const QString& qualifier = types_[name].front().qualifier; qualifier != home_ && !qualifier.isEmpty())
                file_.lostImports.push_back({qualifier.chopped(1), {name}});
        file_.text = edited(file.text, edits_);
        return file_;
    }

private:
    /// The file's own type of that name, or else the nearest one in the package.
    const DeclaredType& meaningOf(const QString& name, const QString& qualifier) const {
        return *std::ranges::max_element(types_.at(name), {}, [&](const DeclaredType& each) {
            return std::tuple(each.qualifier == qualifier, each.source == &file_.sent->text,
                              each.folder == folderOf(*file_.sent));
        });
    }

    void replace(const CodeTokens& code, int first, int last, const QString& text) {
        edits_.push_back(replacing(file_.sent->text, {code.rangeOf(first).start, code.rangeOf(last).end}, text));
    }

    /// Returns the index of its last token.
    int moveHeader(const CodeTokens& code, int first) {
        const int start = first + (code[first + 1] == u"static" ? 2 : 1);
        QStringList names{code[start].toString()};
        int last = start;
        for (; code[last + 1] == u"."; last += 2)
            names << code[last + 2].toString();
        const int end = code[last + 1] == u";" ? last + 1 : std::min(last, code.count() - 1);
        const auto type = std::ranges::find_if(names, [&](const QString& each) { return types_.contains(each); });
        const int before = static_cast<int>((type == names.end() ? names.end() - 1 : type) - names.begin());
        const QString qualifier = qualifierFor(names.first(before).join('.'));
        if (code[first] == u"package" ||
            (type == names.end() && names.back() == "*" && qualifiers_.contains(qualifier) &&
             !givenQualifiers_.contains(qualifier) && !isOfLibrary(qualifier)))
            replace(code, first, end, {});
        if (code[first] == u"package" || type == names.end())
            return end;
        if (isOfLibrary(qualifier) && !qualifiers_.contains(qualifier)) {
            if (type + 1 == names.end())
                meanings_[*type] = *type;
            return end;
        }
        qualifiers_.insert(qualifier);
        const DeclaredType& meant = meaningOf(*type, qualifier);
        const QStringList members = names.mid(before + 1);
        if (members.isEmpty())
            meanings_[*type] = meant.newName;
        if (!meant.newQualifier.isEmpty()) {
            replace(code, start, start + 2 * before, meant.newQualifier + meant.newName);
            return end;
        }
        // Nothing can be imported from the unnamed package.
        replace(code, first, end, {});
        if (!members.isEmpty())
            file_.lostImports.push_back({(QStringList{meant.newName} + members.first(members.size() - 1)).join('.'),
                                         members.back() == "*" ? wordsOf(*meant.source) : std::set{members.back()}});
        return end;
    }

    void moveName(const CodeTokens& code, int at) {
        const QString name = code[at].toString();
        const QString qualifier = code.qualifierOf(at);
        if (qualifier.isEmpty()) {
            replace(code, at, at, meanings_.contains(name) ? meanings_[name] : meaningOf(name, qualifier_).newName);
        } else if (qualifiers_.contains(qualifier) && !types_.contains(qualifier.section('.', 0, 0))) {
            const DeclaredType& meant = meaningOf(name, qualifier);
            replace(code, at - 2 * static_cast<int>(qualifier.count('.')), at, meant.newQualifier + meant.newName);
        }
    }

    /// JUnit takes methods by names such as "shop.Data#rows".
    void moveMethodName(const CodeTokens& code, int at) {
        static const QRegularExpression pattern(R"(^"((?:\w+\.)*)(\w+)([\w$]*#.+))");
        const QRegularExpressionMatch match = pattern.match(code[at].toString());
        if (!types_.contains(match.captured(2)) || !qualifiers_.contains(match.captured(1)))
            return;
        const DeclaredType& meant = meaningOf(match.captured(2), match.captured(1));
        replace(code, at, at, '"' + meant.newQualifier + meant.newName + match.captured(3));
    }

    std::multimap<QString, QString> given_;
    QString home_;
    std::map<QString, std::vector<DeclaredType>> types_; ///< By the name that they were sent with.
    std::set<QString> qualifiers_;                       ///< Of the packages in which the student has code.
    std::set<QString> givenQualifiers_;

    // Of the file that is being moved.
    SuiteFile file_;
    QString qualifier_;
    std::vector<Edit> edits_;
    std::map<QString, QString> meanings_; ///< The new names of the imported types.
};

} // namespace

std::multimap<QString, QString> typesOf(const Subject& subject) {
    std::multimap<QString, QString> types;
    for (const QString& name : topLevelTypes(subject.source))
        types.emplace(name, subject.source);
    for (const SourceFile& helper : subject.helpers)
        for (const QString& name : topLevelTypes(helper.text))
            types.emplace(name, helper.text);
    return types;
}

std::vector<SuiteFile> inOnePackage(const std::vector<SourceFile>& files, const Subject& subject) {
    PackageMover mover(files, subject);
    return transformed(files, [&](const SourceFile& file) { return mover.move(file); });
}

} // namespace duel
