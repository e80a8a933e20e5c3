#include "engine/assist/suggestions.h"

#include "engine/assist/imports.h"
#include "engine/java/code_tokens.h"
#include "engine/java/file_head.h"
#include "engine/rules/forbidden_api.h"

#include <QSet>

#include <map>
#include <set>

namespace duel {
namespace {

/// The groups of a completion list, from top to bottom.
enum RankGroup { Local, Own, Usual, KeywordRank, InScope, Importable, Rare };

const QString junit4Home = "org.junit.";
const QString junit5Home = "org.junit.jupiter.";

/// The name's position among the names that students use most, or -1.
qsizetype usualPlaceOf(const JavaName& name) {
    static const QStringList links =
        QString("isEqualTo isTrue isFalse containsExactly hasSize isEmpty contains isNull isInstanceOf hasMessage")
            .split(' ');
    if (name.owner.startsWith("org.assertj.") && !name.isStatic)
        return links.indexOf(name.name);
    static const QStringList usual =
        QString("assertEquals assertTrue assertFalse assertThrows assertThat assertNull assertNotNull mock "
                "when verify thenReturn String List Math Integer ArrayList Map HashMap Set Arrays Test "
                "IllegalArgumentException IllegalStateException")
            .split(' ');
    return usual.indexOf(name.name);
}

class SuggestionList {
public:
    SuggestionList(const EditorContext& editing, const QString& text, Wanted wanted)
        : editing_(editing), imports_(text), wanted_(wanted), usesJUnit4_(imports_.cover(junit4Home + "Test")) {
        const CodeTokens tokens(editing.subject.source);
        for (int index = 0; index < tokens.count(); ++index)
            if (tokens.isWord(index))
                wordsOfClass_.insert(tokens[index]);
    }

    /// `home` is the package or type to import the names from. A name already in scope hides later ones.
    void add(const std::vector<JavaName>& names, const QString& home = {}) {
        std::map<std::pair<QString, Suggestion::Sort>, std::vector<JavaName>> groups;
        for (const JavaName& name : names)
            if (fits(name))
                groups[{name.name, sortOf(name)}].push_back(name);
        for (auto& [key, group] : groups) {
            // Several libraries have an assertThat, so offer them all.
            const bool shared = key.first == "assertThat" && !home.isEmpty() && !imports_.cover(home + ".assertThat");
            if (taken_.contains(key) && !shared)
                continue;
            std::erase_if(group, [this](const JavaName& each) { return !isAllowed(each); });
            if (group.empty())
                continue;
            const bool inScope = home.isEmpty() || imports_.cover(home + '.' + key.first);
            if (inScope)
                taken_.insert(key);
            addGroup(group, home, inScope);
        }
    }

    void addKnown(const KnownNames& known) {
        for (const QString& type : imports_.namedTypes()) {
            const QString home = type.section('.', 0, -2);
            std::vector<JavaName> names{{SymbolKind::Class, type.section('.', -1), type}};
            for (const auto& [each, contents] : known)
                if (const auto found = std::ranges::find(contents, type, &JavaName::owner); found != contents.end())
                    names = {*found};
            if (names.front().isType())
                add(names, home);
        }
        for (const auto& [home, names] : known)
            if (isOnOffer(home + '.'))
                add(names, home);
    }

    void addKeywords() {
        static const QStringList branches{"if", "else", "for", "while", "do", "switch", "case", "break", "continue"};
        const bool straight = editing_.writing == CodeKind::Test && editing_.options;
        for (const QString& word : javaKeywords())
            if (!straight || !branches.contains(word))
                all.push_back({.name = word, .rank = KeywordRank * ranksPerGroup});
    }

    Suggestions all;

private:
    static constexpr int ranksPerGroup = 100;

    static Suggestion::Sort sortOf(const JavaName& name) {
        using enum Suggestion::Sort;
        if (name.isType())
            return Type;
        if (name.kind == SymbolKind::Method)
            return Method;
        return name.kind == SymbolKind::Field || name.kind == SymbolKind::EnumConstant ? Field : Variable;
    }

    bool fits(const JavaName& name) const {
        if (wanted_ == Wanted::Annotation)
            return name.kind == SymbolKind::AnnotationType;
        if (wanted_ == Wanted::Constructed)
            return name.isType() && name.kind != SymbolKind::AnnotationType;
        return name.kind != SymbolKind::AnnotationType && !name.name.contains('$');
    }

    bool isOnOffer(const QString& home) const {
        if (home.startsWith("java."))
            return true;
        return editing_.writing == CodeKind::Test &&
               (!home.startsWith(junit4Home) || home.startsWith(junit5Home) != usesJUnit4_);
    }

    bool isAllowed(const JavaName& name) const {
        if (!editing_.options || name.owner.isEmpty())
            return true;
        const std::vector<Library>& allowed = editing_.options->testLimits.libraries;
        if (const auto library = libraryOf(name.owner); library && std::ranges::count(allowed, *library) == 0)
            return false;
        // The rules may allow a banned name that the class itself uses, and any member of a banned type that it uses.
        const std::optional<Ban> ban = editing_.writing == CodeKind::Test && isLibraryType(name.owner)
                                           ? banInTests(name.symbol())
                                           : banOn(name.symbol());
        return !ban || wordsOfClass_.contains(name.name) || (ban->wholeType && !name.isType());
    }

    int rankOf(const JavaName& name, bool inScope) const {
        if (name.deprecated || name.owner == "java.lang.Object")
            return Rare * ranksPerGroup;
        if (name.owner.isEmpty())
            return Local * ranksPerGroup;
        const QString testName = editing_.subject.testName();
        if (name.owner.section('.', -1) == testName && (name.name == testName || name.name == "test"))
            return Rare * ranksPerGroup;
        const int behindInstances = name.isStatic && wanted_ == Wanted::Member ? 1 : 0;
        static const QStringList ofEveryObject{"equals", "hashCode", "toString"};
        if (inScope && !isLibraryType(name.owner) && !ofEveryObject.contains(name.name))
            return Own * ranksPerGroup + (name.name == editing_.subject.name ? -1 : behindInstances);
        if (wanted_ == Wanted::Constructed && name.kind != SymbolKind::Class)
            return Rare * ranksPerGroup;
        if (const auto place = static_cast<int>(usualPlaceOf(name)); place >= 0)
            return Usual * ranksPerGroup + 2 * place + (inScope ? 0 : 1);
        return (inScope ? InScope : Importable) * ranksPerGroup + behindInstances;
    }

    void addGroup(std::vector<JavaName>& group, const QString& home, bool inScope) {
        const std::size_t mostRows = isLibraryType(group.front().owner) ? 2 : 5;
        const Suggestion::Sort sort = sortOf(group.front());
        const bool isMethod = sort == Suggestion::Sort::Method;
        if (isMethod)
            sortOverloads(group);
        const bool folded = !isMethod || group.size() > mostRows;
        const auto hasParameters = [](const JavaName& each) { return !each.parameterTypes.isEmpty(); };
        for (const JavaName& name : std::span(group).first(folded ? 1 : group.size())) {
            all.push_back({sort, name.name, isMethod ? '(' + name.parameters().join(", ") + ')' : QString(),
                           name.isType() || !inScope ? home : shortType(name.type),
                           inScope ? QString() : home + '.' + name.name,
                           isMethod && folded ? static_cast<int>(group.size()) - 1 : 0,
                           folded ? std::ranges::any_of(group, hasParameters) : hasParameters(name), name.generic,
                           rankOf(name, inScope), firstSentenceOf(name.comment)});
        }
    }

    const EditorContext& editing_;
    ImportLines imports_;
    Wanted wanted_;
    bool usesJUnit4_;
    QSet<QStringView> wordsOfClass_;
    std::set<std::pair<QString, Suggestion::Sort>> taken_;
};

} // namespace

const KnownNames& knownNames(Worker& worker, int level, const std::stop_token& stop) {
    static const QString homes =
        "java.lang java.util java.util.function java.util.stream java.util.regex java.util.concurrent.atomic "
        "java.math java.time java.time.temporal java.time.format java.text java.io java.nio.charset "
        "org.junit.jupiter.api org.junit.jupiter.api.function org.junit.jupiter.api.extension org.junit org.mockito "
        "org.mockito.junit.jupiter org.junit.jupiter.api.Assertions org.junit.Assert org.assertj.core.api.Assertions "
        "org.mockito.Mockito org.hamcrest.MatcherAssert org.hamcrest.Matchers com.google.common.truth.Truth";
    static std::mutex mutex;
    static std::map<int, KnownNames> byLevel;
    const std::scoped_lock lock(mutex);
    if (!byLevel.contains(level)) {
        KnownNames all;
        for (const QString& home : homes.split(' '))
            all.emplace_back(home, contentsOf(worker, home, level, stop));
        byLevel[level] = std::move(all);
    }
    return byLevel.at(level);
}

Suggestions suggestionsFor(const EditorContext& editing, const QString& text, Wanted wanted,
                           const std::vector<JavaName>& found, const KnownNames& known) {
    SuggestionList list(editing, text, wanted);
    list.add(found);
    const bool isConstant = !found.empty() && found.front().kind == SymbolKind::EnumConstant;
    if (wanted == Wanted::Member || wanted == Wanted::Reference || (wanted == Wanted::CaseLabel && isConstant))
        return list.all;
    list.addKnown(known);
    if (wanted != Wanted::Annotation && wanted != Wanted::Constructed)
        list.addKeywords();
    return list.all;
}

} // namespace duel
