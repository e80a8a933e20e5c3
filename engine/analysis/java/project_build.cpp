#include "engine/analysis/java/project_build.h"

#include "engine/base/files.h"
#include "engine/base/stop.h"
#include "engine/base/tr.h"

#include <QJsonDocument>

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
                         const std::vector<JavaMutant*>& mutants) {
    std::set<int> inMember;
    std::set<int> all;
    for (const JavaMutant* mutant : mutants) {
        const SwitchSite& site = *mutant->site;
        if (source.switches.at(site.number).contains({problem.position, problem.position + 1}))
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

} // namespace

void compileProject(ProjectCompiler& compiler, const JavaProject& project, const ClassFolders& folders,
                    const std::stop_token& stop) {
    std::vector<ProjectUnit> units;
    units.reserve(project.sources.size());
    for (const ProjectSource& source : project.sources)
        units.push_back({source.path, source.text,
                         source.isMain()                            ? folders.plain()
                         : source.part == ProjectSource::Part::Test ? folders.tests()
                                                                    : folders.support()});
    refuseProblems(compiler.compile(units, {}, stop), project);
}

std::vector<JavaMutant> planJavaMutants(AnalysisRun& run, ProjectCompiler& compiler, const JavaProject& project,
                                        const ClassFolders& folders, const std::stop_token& stop) {
    const QStringList chosen = chosenOperators(run.options().operators);
    std::vector<ProjectUnit> units;
    for (const ProjectSource& source : project.sources) {
        const bool wanted = source.part == ProjectSource::Part::Mutated && run.wants(source.path);
        if (source.isMain())
            units.push_back({source.path,
                             source.text,
                             {},
                             wanted ? folders.root + "/tree" + QString::number(units.size()) : QString()});
    }
    refuseProblems(compiler.compile(units, {}, stop), project);

    std::vector<AnalysedFile> files;
    std::map<std::tuple<QString, int, int, QString>, JavaMutant> found;
    for (const ProjectUnit& unit : units) {
        throwIfStopped(stop);
        if (unit.tree.isEmpty())
            continue;
        const SyntaxTree tree(unit.text, QJsonDocument::fromJson(contentsOfFile(unit.tree)).object());
        const FileIndex index(tree);
        AnalysedFile file{unit.path, "java", unit.text};
        for (const Mutation& mutation : mutationsOf(tree, chosen)) {
            file.mutants.push_back({mutation.op->id, mutation.op->name(), mutation.edit});
            found[{unit.path, mutation.edit.range.start, mutation.edit.range.end, mutation.edit.text}] = {
                {}, switchSiteOf(index, mutation), constantChangedBy(mutation)};
        }
        files.push_back(std::move(file));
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

void compileSwitched(const AnalysisRun& run, ProjectCompiler& compiler, const JavaProject& project,
                     const ClassFolders& folders, std::vector<JavaMutant>& mutants, const std::stop_token& stop) {
    for (bool again = true; again;) {
        std::map<QString, std::vector<JavaMutant*>> byPath;
        for (JavaMutant& mutant : mutants)
            if (mutant.site)
                byPath[run.fileAt(mutant.place).path].push_back(&mutant);
        std::vector<ProjectUnit> units{{"ProjectProbes.java", switchStub()}};
        std::vector<SwitchedSource> switched(1);
        for (const ProjectSource& source : project.sources) {
            if (!source.isMain())
                continue;
            std::vector<SwitchSite> sites;
            for (const JavaMutant* mutant : byPath[source.path])
                sites.push_back(*mutant->site);
            switched.push_back(withSwitches(source.text, sites));
            units.push_back({source.path, switched.back().text, folders.switched()});
        }

        const std::vector<UnitProblem> problems = compiler.compile(units, {}, stop);
        std::set<int> blamed;
        for (const UnitProblem& problem : problems)
            if (problem.unit >= 0)
                blamed.merge(suspectsOf(problem, switched.at(problem.unit), byPath[units.at(problem.unit).path]));
        if (blamed.empty())
            refuseProblems(problems, project);
        for (const int number : blamed)
            mutants.at(number).site.reset();
        again = !blamed.empty();
    }
}

QString compileAlone(const AnalysisRun& run, ProjectCompiler& compiler, const JavaProject& project,
                     const ClassFolders& folders, const JavaMutant& mutant, const QString& out,
                     const std::stop_token& stop) {
    const AnalysedFile& file = run.fileAt(mutant.place);
    std::vector<ProjectUnit> units{{file.path, file.sourceOf(run.mutantAt(mutant.place)), out}};
    for (const ProjectSource* source : usersOfConstant(project, mutant.constant))
        if (source->path != file.path)
            units.push_back({source->path, source->text, out});
    const std::vector<UnitProblem> problems =
        compiler.compile(units, {folders.plain(), folders.tests(), folders.support()}, stop);
    return problems.empty() ? QString() : problems.front().report;
}

} // namespace duel
