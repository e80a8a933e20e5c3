#include "engine/grading/suite/suite_compiler.h"

#include "engine/base/collections.h"
#include "engine/base/tr.h"
#include "engine/grading/suite/one_package.h"
#include "engine/grading/suite/test_classes.h"
#include "engine/grading/suite/time_limits.h"
#include "engine/java/outline.h"
#include "engine/java/tokens.h"

#include <QRegularExpression>

namespace duel {
namespace {

/// After so many runs of the compiler, a file that still has a fault is left out whole.
constexpr int mostRounds = 100;

/// Something wrong at an offset of a file.
struct Fault {
    int position = 0;
    QString reason{};
    bool isForOtherClass = false; ///< The code is for another exercise, so nothing is wrong with it.
};

bool isSetUp(const SourcePart& member, const SourcePart& type) {
    static const QRegularExpression name("^((Before|After)(Each|All|Class)?|setUp|tearDown)$");
    const auto setsUp = [](const SourcePart& each) { return each.names.join(' ').contains(name); };
    return member.names.isEmpty() || member.names == type.names || setsUp(member) ||
           std::ranges::any_of(member.parts, setsUp);
}

/// The smallest part at an offset that can be left out, or null. javac may point just behind a member.
const SourcePart* partAt(const std::vector<SourcePart>& parts, int position, bool takesStatements,
                         const SourcePart* type) {
    const auto after =
        std::ranges::upper_bound(parts, position, {}, [](const SourcePart& each) { return each.range.start; });
    if (after == parts.begin())
        return nullptr;
    const SourcePart& part = *std::prev(after);
    if (part.kind == SourcePart::Kind::Annotation || part.kind == SourcePart::Kind::Statement)
        return position < part.range.end && (takesStatements || part.kind == SourcePart::Kind::Annotation) ? &part
                                                                                                           : nullptr;
    const SourcePart* inner = partAt(part.parts, position, type && isSetUp(part, *type), &part);
    return inner ? inner : &part;
}

void findUnbalanced(const std::vector<SourcePart>& parts, std::vector<const SourcePart*>& found) {
    for (const SourcePart& part : parts)
        if (part.unbalanced)
            found.push_back(&part);
        else
            findUnbalanced(part.parts, found);
}

/// After one of these errors, javac's further ones may be about code that is right.
bool isSyntaxError(const CompileError& error) {
    static const QRegularExpression code(R"(expected|illegal\.(start|char)|premature|unclosed|not\.stmt|without)");
    return error.code.contains(code);
}

class SuiteCompiler {
public:
    SuiteCompiler(const JudgeContext& context, const std::vector<SourceFile>& files,
                  const std::set<QString>& otherClasses)
        : context_(context), otherClasses_(otherClasses), result_{inOnePackage(files, context.subject.subject())} {}

    CompiledFiles run() {
        const auto given = typesOf(context_.subject.subject());
        for (SuiteFile& file : result_.files)
            for (const SourcePart& part : outlineOf(file.text).parts)
                if (part.kind == SourcePart::Kind::Type && given.contains(part.names.front()))
                    cut(file, part,
                        {namePosition(file, part),
                         Tr::tr("Tests run on the exercise's own class and helpers, not on a copy.")});
        for (bool adapted = false; !result_.files.empty(); ++rounds_) {
            result_.compilation = compileFiles(result_.files, WithTree::All);
            if (result_.compilation.tooLarge)
                dropTooLarge();
            else if (!result_.compilation.succeeded())
                cutErrors();
            else if (!std::exchange(adapted, true) && adapt())
                continue;
            else if (!cutUnfairUses())
                break;
            std::erase_if(result_.files, [](const SuiteFile& file) { return file.text.isEmpty(); });
        }
        return std::move(result_);
    }

private:
    Compilation compileFiles(const std::vector<SuiteFile>& files, WithTree withTree) const {
        return compile(context_.compiler(),
                       transformed(files,
                                   [](const SuiteFile& file) {
                                       return Source{file.text, SourceRole::Test};
                                   }),
                       context_.subject.program(), withTree, context_.stop);
    }

    static int namePosition(const SuiteFile& file, const SourcePart& part) {
        return part.names.isEmpty() ? part.range.start
                                    : static_cast<int>(file.text.indexOf(part.names.front(), part.range.start));
    }

    void drop(SuiteFile& file, const QString& reason) {
        result_.leftOut.push_back(file.leftOutAt(0, {}, reason));
        file.text.clear();
    }

    void cut(SuiteFile& file, const SourcePart& part, const Fault& fault) {
        if (textAt(file.text, part.range).trimmed().isEmpty())
            return;
        const bool isAnnotation = part.kind == SourcePart::Kind::Annotation;
        const QString name =
            part.kind == SourcePart::Kind::Statement ? QString() : (isAnnotation ? "@" : "") + part.names.join(", ");
        if (!fault.isForOtherClass)
            result_.leftOut.push_back(
                file.leftOutAt(static_cast<int>(file.text.first(fault.position).count('\n')) + 1, name, fault.reason));
        for (const QString& each : isAnnotation ? QStringList() : part.names)
            cutNames_.emplace(each, fault.isForOtherClass);
        blankOut(file.text, part.range);
    }

    void cutAll(SuiteFile& file, const std::vector<Fault>& faults) {
        const Outline outline = outlineOf(file.text);
        const QString before = file.text;
        for (const Fault& fault : faults)
            if (const SourcePart* part =
                    rounds_ < mostRounds ? partAt(outline.parts, fault.position, false, nullptr) : nullptr)
                cut(file, *part, fault);
        if (!faults.empty() && file.text == before)
            drop(file, faults.front().reason);
    }

    void dropTooLarge() {
        const QString reason = rejectionFor(result_.compilation).message;
        std::vector<SuiteFile>& files = result_.files;
        const auto isTooLarge = [&](const SuiteFile& file) {
            return files.size() == 1 || compileFiles({file}, WithTree::Yes).tooLarge;
        };
        const auto found = std::ranges::find_if(files, isTooLarge);
        drop(found != files.end()
                 ? *found
                 : *std::ranges::max_element(files, {}, [](const SuiteFile& file) { return file.text.size(); }),
             reason);
    }

    void cutErrors() {
        for (int source = 0; SuiteFile & file : result_.files) {
            auto errors = pointersWhere(result_.compilation.errors,
                                        [&](const CompileError& each) { return each.source == source; });
            ++source;
            if (errors.empty() || (rounds_ < mostRounds && qualifyNames(file, errors)) || balanceBrackets(file))
                continue;
            errors.resize(isSyntaxError(*errors.front()) ? 1 : errors.size());
            std::vector<Fault> faults =
                transformed(errors, [&](const CompileError* error) { return faultOf(*error, file); });
            std::ranges::stable_sort(faults, std::greater(), &Fault::isForOtherClass);
            cutAll(file, faults);
        }
    }

    Fault faultOf(const CompileError& error, const SuiteFile& file) {
        const bool lacksName = error.code.contains("cant.resolve") || error.code.contains("doesnt.exist");
        for (const QString& word : lacksName ? wordsOf(textAt(file.text, error.problem.range)) : std::set<QString>()) {
            if (cutNames_.contains(word))
                return {error.position, Tr::tr("It needs %1, which was left out.").arg(word), cutNames_[word]};
            if (otherClasses_.contains(word)) {
                result_.otherClasses.insert(word);
                return {error.position, {}, true};
            }
        }
        return {error.position, Tr::tr("It does not compile: %1").arg(error.problem.message)};
    }

    /// Writes out the names that the file had imported. Returns whether there were any.
    static bool qualifyNames(SuiteFile& file, const std::vector<const CompileError*>& errors) {
        std::map<int, QString> owners;
        for (const CompileError* error : errors) {
            const Range range = error->problem.range;
            const QString name = textAt(file.text, range).toString().section('.', 0, 0);
            const auto lost = std::ranges::find_if(file.lostImports,
                                                   [&](const LostImport& each) { return each.names.contains(name); });
            const bool isSimple = error->code.contains("doesnt.exist") ||
                                  (error->code.contains("cant.resolve") && name.size() == range.length());
            if (isSimple && lost != file.lostImports.end() && !lost->owner.startsWith(name))
                owners[range.start] = lost->owner;
        }
        file.text = edited(file.text, transformed(owners, [](const auto& each) {
                               return Edit{{each.first, each.first}, each.second + '.'};
                           }));
        return !owners.empty();
    }

    /// Returns whether it changed anything.
    bool balanceBrackets(SuiteFile& file) {
        if (rounds_ >= mostRounds)
            return false;
        const Outline outline = outlineOf(file.text);
        std::vector<const SourcePart*> unbalanced;
        findUnbalanced(outline.parts, unbalanced);
        for (const SourcePart* part : unbalanced)
            cut(file, *part,
                {namePosition(file, *part), Tr::tr("It does not compile: its brackets or quotes do not match.")});
        // Newer JDKs blame the file's first class for these.
        const auto outside =
            pointersWhere(outline.parts, [](const SourcePart& each) { return each.kind == SourcePart::Kind::Member; });
        for (const SourcePart* part : outside)
            cut(file, *part, {namePosition(file, *part), Tr::tr("It does not compile: it is outside any class.")});
        // An unclosed comment would swallow the braces.
        const bool closes = unbalanced.empty() && outline.unclosedTypes > 0 && closed_.insert(file.sent).second;
        file.text += closes ? '\n' + QString(outline.unclosedTypes, '}') : QString();
        return closes || !unbalanced.empty() || !outside.empty();
    }

    /// Returns whether it changed anything.
    bool adapt() {
        const std::vector<const SyntaxTree*> trees = result_.compilation.trees();
        const TestClasses classes(trees);
        bool changed = false;
        for (std::size_t index = 0; index < trees.size(); ++index) {
            std::vector<Edit> edits = classes.editsForMixing(*trees[index]);
            std::ranges::move(editsAgainstTimeLimits(*trees[index]), std::back_inserter(edits));
            changed |= !edits.empty();
            result_.files[index].text = edited(trees[index]->source(), edits);
        }
        return changed;
    }

    /// Returns whether there were any.
    bool cutUnfairUses() {
        Classes own = context_.subject.program();
        std::ranges::copy(result_.compilation.classes, std::back_inserter(own));
        bool found = false;
        for (auto file = result_.files.begin(); const SyntaxTree* tree : result_.compilation.trees()) {
            const std::vector<Problem> uses = unfairUsesOfSuite(*tree, context_.subject.tree(), own);
            found |= !uses.empty();
            if (!uses.empty())
                cutAll(*file, transformed(uses, [](const Problem& use) {
                    return Fault{use.range.start, use.message};
                }));
            ++file;
        }
        return found;
    }

    const JudgeContext& context_;
    const std::set<QString>& otherClasses_;
    CompiledFiles result_;
    std::map<QString, bool> cutNames_; ///< With `Fault::isForOtherClass`.
    std::set<const SourceFile*> closed_;
    int rounds_ = 0;
};

} // namespace

CompiledFiles compileSuite(const JudgeContext& context, const std::vector<SourceFile>& files,
                           const std::set<QString>& otherClasses) {
    return SuiteCompiler(context, files, otherClasses).run();
}

} // namespace duel
