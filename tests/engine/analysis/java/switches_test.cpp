#include "engine/analysis/java/switches.h"
#include "engine/base/files.h"
#include "engine/jvm/compiler.h"
#include "tests/support/playground.h"
#include "tests/support/suite.h"

#include <QTest>

namespace duel {

class SwitchesTest : public QObject {
    Q_OBJECT

    static std::shared_ptr<const SyntaxTree> treeOf(const QString& source) {
        return compile({test::sharedWorker()}, {{source}, {switchStub()}}, {}, WithTree::Yes, {}).tree;
    }

    /// All that the prover reads. Symbols are numbered in the order of their first use.
    static QStringList descriptionOf(const SyntaxTree& tree) {
        QStringList lines;
        std::map<const Symbol*, std::size_t> numbers;
        for (const Node& node : tree.nodes()) {
            QStringList line{nameOf(node.kind), nameOf(node.role),         node.label, node.modifiers, node.type,
                             node.erasure,      QString::number(node.size)};
            if (node.children.empty())
                line << tree.text(node).toString().simplified().remove(' ');
            if (const Symbol* symbol = node.symbol)
                line << QString::number(numbers.try_emplace(symbol, numbers.size()).first->second) << symbol->owner
                     << symbol->name << symbol->type << symbol->constant.value_or("")
                     << (symbol->overrides ? symbol->overrides->owner : "");
            lines << line.join(' ');
        }
        return lines;
    }

private slots:
    void unwrappingGivesTheTreeThatJavacGivesTheMutant() {
        const QString source =
            contentsOfFile(DUEL_SOURCE_DIR "/tests/engine/analysis/java/projects/syntax/src/main/java/Shapes.java");
        const auto original = treeOf(source);
        const FileIndex index(*original);
        std::vector<SwitchSite> sites;
        std::vector<std::shared_ptr<const SyntaxTree>> mutants;
        for (const Mutation& mutation : mutationsOf(*original)) {
            std::optional<SwitchSite> site = switchSiteOf(index, mutation);
            if (!site || site->declaresClass)
                continue;
            site->number = static_cast<int>(sites.size());
            if (const auto tree = treeOf(mutated(*original, mutation));
                tree && treeOf(withSwitches(source, {*site}).text)) {
                sites.push_back(*site);
                mutants.push_back(tree);
            }
        }
        QVERIFY(sites.size() > 50);
        const SwitchedSource switched = withSwitches(source, sites);
        const auto all = treeOf(switched.text);
        const SyntaxTree unwrapped(*all, switched.unwrappingsFor(-1));
        QCOMPARE(unwrapped.source(), source);
        QCOMPARE(descriptionOf(unwrapped), descriptionOf(*original));
        for (const SwitchSite& site : sites)
            QCOMPARE(descriptionOf(SyntaxTree(*all, switched.unwrappingsFor(site.number))),
                     descriptionOf(*mutants[site.number]));
    }
};

DUEL_TEST(SwitchesTest)

} // namespace duel

#include "switches_test.moc"
