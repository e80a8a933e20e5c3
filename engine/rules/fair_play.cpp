#include "engine/rules/fair_play.h"

#include "engine/base/tr.h"
#include "engine/java/flow.h"

#include <array>
#include <map>

namespace duel {
namespace {

struct BannedUse {
    const Node* node;
    Symbol symbol;
    Ban ban;

    /// The type or member that mutants may use if the class has this use.
    QString permit() const { return symbol.owner + (ban.wholeType ? QString() : '#' + symbol.name); }

    QString name() const {
        const QString type = symbol.owner.section('.', -1).replace('$', '.');
        if (ban.wholeType)
            return type;
        return symbol.kind == SymbolKind::Constructor ? "new " + type : type + '.' + symbol.name;
    }
};

/// Whether the node names a superclass whose constructor is called without arguments, although no call is written.
bool isConstructedImplicitly(const Node& node) {
    if (node.role != Role::Type || node.symbol->kind != SymbolKind::Class)
        return false;
    const Node& user = *node.parent;
    if (user.kind == Kind::NewClass)
        return user.child(Role::Member) && !user.child(Role::Argument);
    if (user.kind != Kind::Class || user.parent->kind == Kind::NewClass)
        return false;
    std::vector<const Node*> constructors = user.childrenWith(Role::Member);
    std::erase_if(constructors, [](const Node* member) { return member->label != "<init>"; });
    return constructors.empty() || std::ranges::any_of(constructors, [](const Node* constructor) {
               return std::ranges::none_of(constructor->child(Role::Body)->children,
                                           [](const Node* statement) { return callsOtherConstructor(*statement); });
           });
}

/// Whether this is System.getProperty("line.separator"), which is as harmless as System.lineSeparator().
bool asksForLineSeparator(const Node& name) {
    const Node* key = name.role == Role::Callee ? name.parent->child(Role::Argument) : nullptr;
    return name.symbol->name == "getProperty" && key && key->kind == Kind::Literal && key->label == "line.separator";
}

using BanLookup = std::function<std::optional<Ban>(const Symbol&)>;

std::vector<BannedUse> bannedUses(const SyntaxTree& tree, const BanLookup& lookUp = banOn) {
    std::map<const Symbol*, std::optional<Ban>> bans;
    std::vector<BannedUse> uses;
    for (const Node& node : tree.nodes()) {
        if (!usesSymbol(node))
            continue;
        const auto [known, isNew] = bans.try_emplace(node.symbol);
        if (isNew)
            known->second = lookUp(*node.symbol);
        if (known->second && !asksForLineSeparator(node))
            uses.push_back({&node, *node.symbol, *known->second});
        if (isConstructedImplicitly(node)) {
            const Symbol constructor{SymbolKind::Constructor, "<init>", node.symbol->owner, "()void"};
            if (const std::optional<Ban> ban = lookUp(constructor))
                uses.push_back({&node, constructor, *ban});
        }
    }
    return uses;
}

std::vector<BannedUse> bannedUsesOfTest(const SyntaxTree& test, const Classes& program) {
    std::set<QString> own;
    for (const ClassFile& file : program)
        own.insert(file.name);
    for (const Node& node : test.nodes())
        if (node.kind == Kind::Class && node.symbol)
            own.insert(node.symbol->owner);
    return bannedUses(
        test, [&](const Symbol& symbol) { return own.contains(symbol.owner) ? std::nullopt : banInTests(symbol); });
}

/// The clocks and sources of random numbers that the class takes as parameters.
std::set<QString> handedInTypes(const SyntaxTree& subject) {
    std::set<QString> handedIn;
    for (const BannedUse& use : bannedUses(subject)) {
        const Node& declaration = *use.node->parent;
        if (declaration.role == Role::Parameter &&
            (use.ban.topic == Topic::Clock || use.ban.topic == Topic::Randomness))
            handedIn.insert(use.permit());
    }
    return handedIn;
}

std::vector<Problem> problemsOfTest(const std::vector<BannedUse>& uses, const SyntaxTree& subject) {
    std::vector<Problem> problems;
    constexpr std::array libraryTopics{Topic::Reflection, Topic::ClassLoaders, Topic::StackTraces, Topic::StaticMocks,
                                       Topic::Library};
    const std::set<QString> handedIn = handedInTypes(subject);
    for (const BannedUse& use : uses) {
        const bool ofLibrary =
            !use.symbol.owner.startsWith("java") && std::ranges::count(libraryTopics, use.ban.topic) > 0;
        const QString rule =
            ofLibrary
                ? Tr::tr("Fair play: a test may not bring in %1 (%2). Use plain assertions, matchers and mocks on "
                         "what the class's methods return.")
                : Tr::tr("Fair play: a test may not bring in %1 (%2). Call the class with fixed values, and "
                         "assert what comes back.");
        if (!handedIn.contains(use.permit()))
            problems.push_back({0, nameRange(*use.node), rule.arg(topicName(use.ban.topic), use.name())});
    }
    return problems;
}

bool isUsualInSuites(const BannedUse& use) {
    static const QStringList runners{"org.junit.runner.RunWith",        "org.junit.runners.JUnit4",
                                     "org.junit.runners.Parameterized", "org.junit.runners.MethodSorters",
                                     "org.junit.runners.Suite",         "org.junit.experimental.runners.Enclosed"};
    // Making one of these without a seed, or from the system's time, is a separate use.
    static const QStringList repeatable{"java.util.Random", "java.util.SplittableRandom", "java.time.Clock",
                                        "java.time.InstantSource"};
    const Symbol& symbol = use.symbol;
    return use.ban.topic == Topic::Logging || (symbol.name == "printStackTrace" && symbol.type == "()void") ||
           symbol.name == "assertTimeout" || (symbol.name == "sleep" && symbol.owner.endsWith(".TimeUnit")) ||
           (use.ban.wholeType && repeatable.contains(symbol.owner)) ||
           runners.contains(symbol.owner.section('$', 0, 0));
}

} // namespace

bool usesSymbol(const Node& node) {
    const bool names = node.kind == Kind::Identifier || node.kind == Kind::MemberSelect ||
                       node.kind == Kind::MemberReference || node.kind == Kind::NewClass;
    return names && node.symbol && !node.symbol->owner.isEmpty() && !node.enclosing(Kind::Import);
}

std::set<Topic> topicsUsedBy(const SyntaxTree& source) {
    std::set<Topic> topics;
    for (const BannedUse& use : bannedUses(source))
        // Merely using a `Clock` or a `Random` is deterministic. Creating a nondeterministic one is a separate use.
        if (!use.ban.wholeType || (use.ban.topic != Topic::Clock && use.ban.topic != Topic::Randomness))
            topics.insert(use.ban.topic);
    return topics;
}

void checkFairPlayOfMutant(const SyntaxTree& mutant, const SyntaxTree& subject, Breaches& breaches) {
    std::set<QString> permitted;
    for (const BannedUse& use : bannedUses(subject))
        permitted.insert(use.permit());
    for (const BannedUse& use : bannedUses(mutant))
        if (!permitted.contains(use.permit()))
            breaches.add(Purpose::Repeatable, nameRange(*use.node),
                         Tr::tr("Fair play: a mutant may not bring in %1 (%2). Change what the class computes from its "
                                "arguments and fields instead.")
                             .arg(topicName(use.ban.topic), use.name()));
}

void checkFairPlayOfTest(const SyntaxTree& test, const TestTarget& target, Breaches& breaches) {
    for (const Problem& problem : problemsOfTest(bannedUsesOfTest(test, target.program), target.tree))
        breaches.add(Purpose::Repeatable, problem.range, problem.message);
}

std::vector<Problem> unfairUsesOfSuite(const SyntaxTree& suite, const SyntaxTree& subject, const Classes& own) {
    std::vector<BannedUse> uses = bannedUsesOfTest(suite, own);
    std::erase_if(uses, isUsualInSuites);
    return problemsOfTest(uses, subject);
}

} // namespace duel
