#include "engine/analysis/java/project_build.h"

#include "engine/analysis/java/remembered_runs.h"
#include "engine/analysis/project_files.h"
#include "engine/base/files.h"
#include "engine/base/stop.h"
#include "engine/base/tr.h"
#include "engine/java/renaming.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace duel {
namespace {

void refuseProblems(const std::vector<UnitProblem>& problems, const JavaProject& project) {
    constexpr std::size_t shown = 10;
    if (problems.empty())
        return;
    QStringList lines{Tr::tr("The unchanged project does not compile.")};
    for (std::size_t i = 0; i < std::min(shown, problems.size()); ++i)
        lines << problems[i].report;
    throw InputError((lines << project.advice).join('\n').trimmed());
}

QStringList chosenOperators(const QStringList& given) {
    // Those nearest to PIT's defaults.
    static const QString usual =
        "conditional-boundary negated-condition arithmetic bitwise shift compound-assignment increment unary "
        "removed-call return-true return-false return-zero return-empty return-null";
    QStringList all;
    for (const Operator& each : operators())
        all << each.id;
    for (const QString& id : given)
        if (id != "all" && !all.contains(id))
            throw InputError(Tr::tr("\"%1\" is not one of: %2.").arg(id, "all, " + all.join(", ")));
    return given.contains("all") ? all : given.isEmpty() ? usual.split(' ') : given;
}

/// The numbers of those mutants of a file that a problem may be due to: the one in whose switch it is, or else those in
/// the same method, or else all.
std::set<int> suspectsOf(const UnitProblem& problem, const SwitchedSource& source,
                         const std::vector<SwitchSite>& sites) {
    std::set<int> inMember;
    std::set<int> all;
    for (const SwitchSite& site : sites) {
        if (source.switches.at(site.number).test.contains({problem.position, problem.position + 1}))
            return {site.number};
        if (site.lines.contains({problem.line, problem.line}))
            inMember.insert(site.number);
        all.insert(site.number);
    }
    return inMember.empty() ? all : inMember;
}

/// Whether a source mentions one of the names. Adds the names that it may define as constants by way of those.
bool spreadNames(const QString& text, std::set<QString>& names) {
    if (std::ranges::none_of(names, [&](const QString& name) { return text.contains(name); }))
        return false;
    const bool hasInterface = text.contains("interface");
    bool found = false;
    bool isFinal = false;
    QString assigned;
    QStringView previous;
    for (const Token& token : tokenize(text)) {
        const QStringView word = textAt(text, token.range);
        if (token.kind == TokenKind::Comment)
            continue;
        if (word == u";" || word == u"{") {
            assigned.clear();
            isFinal = false;
        } else if (word == u"final") {
            isFinal = true;
        } else if (word == u"=" && (isFinal || hasInterface)) {
            assigned = previous.toString();
        } else if (token.kind == TokenKind::Word && names.contains(word.toString())) {
            found = true;
            if (!assigned.isEmpty())
                names.insert(assigned);
        }
        previous = word;
    }
    return found;
}

/// The sources that may have inlined a constant, also by way of other constants.
std::set<const ProjectSource*> usersOfConstant(const JavaProject& project, const QString& constant) {
    std::set<const ProjectSource*> users;
    std::set<QString> names{constant};
    for (std::size_t known = 0; !constant.isEmpty() && known < names.size();) {
        known = names.size();
        for (const ProjectSource& source : project.sources)
            if (spreadNames(source.text, names))
                users.insert(&source);
    }
    return users;
}

int javaLevelOf(const SourceSet& set) {
    static const QRegularExpression option(R"((?:--release|-source)[ =](?:1\.)?(\d+))");
    const QRegularExpressionMatch level = option.match(set.options.join(' '));
    return level.hasMatch() ? level.captured(1).toInt() : oldestJava;
}

/// An id stands for a member's text and the names of the classes around it. Only initialiser blocks, and members of
/// unnamed classes, can share these, and their ids also stand for their place in the file.
std::map<const Node*, qint64> idsOfMembersIn(const SyntaxTree& tree) {
    std::map<const Node*, qint64> ids;
    for (const Node& node : tree.nodes()) {
        if (node.role != Role::Member)
            continue;
        const Node* outer =
            node.parent->role == Role::Member && node.parent->kind == Kind::Class ? node.parent : nullptr;
        const bool isNamed = node.kind != Kind::Block && (outer || !node.parent->parent);
        ids[&node] = idOfTexts({QString::number(outer ? ids.at(outer) : 0),
                                node.kind == Kind::Class ? node.label : tree.text(node).toString(),
                                isNamed ? QString() : QString::number(node.range.start)});
    }
    return ids;
}

/// It stays the same while other members change. See `RememberedRuns`.
qint64 idOf(const Mutation& mutation, const QString& path, const std::map<const Node*, qint64>& idsOfMembers) {
    const Node* member = mutation.node;
    while (member->parent && member->role != Role::Member)
        member = member->parent;
    const Range range = mutation.edit.range;
    return idOfTexts({path, QString::number(idsOfMembers.at(member)),
                      QString::number(range.start - member->range.start), QString::number(range.length()),
                      mutation.edit.text});
}

/// Whether a set is main code, or is used by some.
bool isNeededByCode(const JavaProject& project, int set) {
    return !project.sets[set].isTest || std::ranges::any_of(project.sets, [&](const SourceSet& each) {
        return !each.isTest && std::ranges::count(each.uses.sets, set) > 0;
    });
}

std::vector<ProjectUnit> unitsOf(const JavaProject& project, int set,
                                 const std::function<QString(const ProjectSource&)>& treeOf = {}) {
    std::vector<ProjectUnit> units;
    for (const ProjectSource& source : project.sources)
        if (source.set == set)
            units.push_back({source.path, source.text, treeOf ? treeOf(source) : QString()});
    return units;
}

void compileSet(ProjectCompiler& compiler, const JavaProject& project, const ClassFolders& folders, int set,
                const std::vector<ProjectUnit>& units, const std::stop_token& stop) {
    if (!units.empty())
        refuseProblems(compiler.compile(set, units, folders.plain(set), stop), project);
}

/// Returns the numbers of the mutants whose switches javac refuses.
std::set<int> compileSwitchedSet(const AnalysisRun& run, ProjectCompiler& compiler, const JavaProject& project,
                                 const ClassFolders& folders, int set, const std::vector<JavaMutant>& mutants,
                                 const std::stop_token& stop) {
    std::map<QString, std::vector<SwitchSite>> sites;
    for (const JavaMutant& mutant : mutants)
        if (mutant.site && mutant.set == set)
            sites[run.fileAt(mutant.place).path].push_back(*mutant.site);
    std::vector<ProjectUnit> units = unitsOf(project, set);
    std::vector<SwitchedSource> switched;
    for (ProjectUnit& unit : units)
        unit.text = switched.emplace_back(withSwitches(unit.text, sites[unit.path])).text;
    const std::vector<UnitProblem> problems =
        units.empty() ? std::vector<UnitProblem>() : compiler.compile(set, units, folders.switched(set), stop);
    std::set<int> blamed;
    for (const UnitProblem& problem : problems)
        if (problem.unit >= 0)
            blamed.merge(suspectsOf(problem, switched.at(problem.unit), sites[units.at(problem.unit).path]));
    if (blamed.empty())
        refuseProblems(problems, project);
    return blamed;
}

/// The classes, nested ones too, of a set's `Test` sources.
QStringList testClassesOf(const JavaProject& project, const ClassFolders& folders, int set) {
    static const QRegularExpression unnamed(R"(\$\d)");
    std::set<QString> chosen;
    for (const ProjectSource& source : project.sources)
        if (const QString package = packageLineOf(source.text).name;
            source.set == set && source.part == ProjectSource::Part::Test)
            for (const QString& type : topLevelTypes(source.text))
                chosen.insert(package.isEmpty() ? type : package + '.' + type);
    QStringList classes;
    for (const QString& file : filesUnder(folders.plain(set), ".", {"*.class"}))
        if (const QString name = file.section('.', 0, 0).replace('/', '.');
            chosen.contains(name.section('$', 0, 0)) && !name.contains(unnamed))
            classes << name;
    return classes;
}

} // namespace

std::vector<JavaMutant> planJavaMutants(AnalysisRun& run, ProjectCompiler& compiler, const JavaProject& project,
                                        const ClassFolders& folders, const std::stop_token& stop) {
    const QStringList chosen = chosenOperators(run.options().operators);
    replaceFile(folders.stub() + "/mutantduel/analysis/ProjectProbes.java", switchStub().toUtf8());
    std::vector<AnalysedFile> files;
    std::map<std::tuple<QString, int, int, QString>, JavaMutant> found;
    std::set<QString> planned; // Two modules may compile one file.
    for (int set = 0; set < std::ssize(project.sets); ++set) {
        QDir().mkpath(folders.plain(set));
        QDir().mkpath(folders.switched(set));
        if (!isNeededByCode(project, set))
            continue;
        const std::vector<ProjectUnit> units = unitsOf(project, set, [&](const ProjectSource& source) {
            const bool wanted = source.part == ProjectSource::Part::Mutated && run.wants(source.path) &&
                                !source.path.endsWith("package-info.java") && planned.insert(source.path).second;
            return wanted ? folders.root + "/tree" + QString::number(planned.size()) : QString();
        });
        compileSet(compiler, project, folders, set, units, stop);
        for (const ProjectUnit& unit : units) {
            throwIfStopped(stop);
            if (unit.tree.isEmpty())
                continue;
            const QByteArray json = contentsOfFile(unit.tree);
            const qint64 treeId = idOfTexts({unit.text, QString::fromUtf8(json)});
            const SyntaxTree tree(unit.text, QJsonDocument::fromJson(json).object());
            const FileIndex index(tree, javaLevelOf(project.sets[set]));
            const std::map<const Node*, qint64> idsOfMembers = idsOfMembersIn(tree);
            AnalysedFile file{unit.path, "java", unit.text};
            for (const Mutation& mutation : mutationsOf(index, chosen, run.options().loggingAndAsserts)) {
                file.mutants.push_back({mutation.op->id, mutation.op->name(), mutation.edit});
                found[{unit.path, mutation.edit.range.start, mutation.edit.range.end, mutation.edit.text}] = {
                    {},
                    set,
                    switchSiteOf(index, mutation),
                    constantChangedBy(mutation),
                    treeId,
                    idOf(mutation, unit.path, idsOfMembers)};
            }
            files.push_back(std::move(file));
        }
    }

    std::vector<JavaMutant> mutants;
    for (const MutantPlace place : run.plan(std::move(files))) {
        const Edit& edit = run.mutantAt(place).edit;
        JavaMutant mutant = found.at({run.fileAt(place).path, edit.range.start, edit.range.end, edit.text});
        mutant.place = place;
        if (mutant.site)
            mutant.site->number = static_cast<int>(mutants.size());
        mutants.push_back(std::move(mutant));
    }
    return mutants;
}

void compileMainCode(ProjectCompiler& compiler, const JavaProject& project, const ClassFolders& folders, int last,
                     const std::stop_token& stop) {
    for (int set = 0; set <= last; ++set)
        if (isNeededByCode(project, set) && QDir().mkpath(folders.plain(set)))
            compileSet(compiler, project, folders, set, unitsOf(project, set), stop);
}

void compileTests(ProjectCompiler& compiler, const JavaProject& project, const ClassFolders& folders,
                  const std::stop_token& stop) {
    for (int set = 0; set < std::ssize(project.sets); ++set)
        if (!isNeededByCode(project, set))
            compileSet(compiler, project, folders, set, unitsOf(project, set), stop);
}

void compileSwitched(const AnalysisRun& run, ProjectCompiler& compiler, const JavaProject& project,
                     const ClassFolders& folders, std::vector<JavaMutant>& mutants, const std::stop_token& stop) {
    for (int set = 0; set < std::ssize(project.sets); ++set) {
        for (bool again = !project.sets[set].isTest; again;) {
            const std::set<int> blamed = compileSwitchedSet(run, compiler, project, folders, set, mutants, stop);
            for (const int number : blamed)
                mutants.at(number).site.reset();
            again = !blamed.empty();
        }
    }
}

QString compileAlone(const AnalysisRun& run, ProjectCompiler& compiler, const JavaProject& project,
                     const JavaMutant& mutant, const QString& out, const std::stop_token& stop) {
    const AnalysedFile& file = run.fileAt(mutant.place);
    std::map<int, std::vector<ProjectUnit>> bySet{
        {mutant.set, {{file.path, file.sourceOf(run.mutantAt(mutant.place))}}}};
    for (const ProjectSource* source : usersOfConstant(project, mutant.constant))
        if (source->path != file.path && source->set >= mutant.set)
            bySet[source->set].push_back({source->path, source->text});
    for (const auto& [set, units] : bySet)
        if (const std::vector<UnitProblem> problems = compiler.compile(set, units, out, stop); !problems.empty())
            return problems.front().report;
    return {};
}

SuiteSetup setupOf(const ProjectSuite& suite, const JavaProject& project, const ClassFolders& folders) {
    SuiteSetup setup = suite.setup;
    setup.libraries = suite.uses.libraries;
    setup.outputs = project.outputs;
    for (const int set : suite.uses.sets) {
        for (const QString& folder : suite.usesModulePath ? project.sets[set].resources : QStringList())
            for (const QString& classes : {folders.plain(set), folders.switched(set)})
                QFile::copy(folder + "/module-info.class", classes + "/module-info.class");
        if (suite.usesModulePath && !project.sets[set].isTest && setup.plain.isEmpty())
            setup.javaModule = project.sets[set].module;
        if (project.sets[set].isTest) {
            setup.testFolders << folders.plain(set) << project.sets[set].resources;
        } else {
            setup.plain << folders.plain(set);
            setup.switched << folders.switched(set);
            setup.resources << project.sets[set].resources;
        }
    }
    if (setup.testClasses.isEmpty() && !suite.uses.sets.empty())
        setup.testClasses = testClassesOf(project, folders, suite.uses.sets.front());
    return setup;
}

} // namespace duel
