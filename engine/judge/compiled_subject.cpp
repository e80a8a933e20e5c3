#include "engine/judge/compiled_subject.h"

#include "engine/base/tr.h"
#include "engine/game/option_limits.h"

#include <algorithm>

namespace duel {
namespace {

QString whyNotCompiled(const Compilation& failed, const Subject& subject, int levelOfJdk) {
    constexpr std::size_t mostErrors = 10;
    if (failed.tooLarge)
        return rejectionFor(failed).message;
    if (failed.errors.front().code == "compiler.err.bad.file.name")
        return Tr::tr("The file has methods outside any class. A test cannot call those: put \"public class %1 { … }\" "
                      "around them.")
            .arg(subject.name);
    QStringList reports{Tr::tr("The class does not compile as Java %1.").arg(subject.java)};
    for (const CompileError& error : std::span(failed.errors).first(std::min(mostErrors, failed.errors.size())))
        reports << (error.source == 0 ? error.report : subject.helpers.at(error.source - 1).path + ": " + error.report);
    if (subject.java == levelOfJdk && levelOfJdk < newestJava)
        reports << adviceOnJdk(levelOfJdk);
    return reports.join('\n');
}

const Node* mainType(const SyntaxTree& tree, const QString& name) {
    const std::vector<const Node*> types = tree.types();
    if (types.empty())
        throw InputError(Tr::tr("Line 1: The file declares no class, interface, enum or record."));
    // A public type decides the file's name, whatever the file is called now.
    return std::ranges::max(
        types, {}, [&](const Node* type) { return std::pair(type->symbol->is("public"), type->label == name); });
}

} // namespace

CompiledSubject::CompiledSubject(Subject subject, Worker& worker, const std::stop_token& stop)
    : subject_(std::move(subject)) {
    constexpr int betweenRelease = 21;
    const int newest = worker.javaLevel(stop);
    for (const int level :
         subject_.java > 0 ? std::set{subject_.java} : std::set{oldestJava, std::min(betweenRelease, newest), newest}) {
        subject_.java = level;
        compilation_ = compile({worker, level}, sourcesWith(subject_.source), {}, WithTree::All, stop);
        if (compilation_.errors.empty())
            break;
    }
    if (!compilation_.succeeded())
        throw InputError(whyNotCompiled(compilation_, subject_, newest));
    topics_ = topicsUsedBy(tree());
    for (const auto& helper : std::exchange(compilation_.otherTrees, {}))
        topics_.merge(topicsUsedBy(*helper));
    type_ = mainType(tree(), subject_.name);
    subject_.name = type_->label;
    subject_.package = tree().package();
    std::ranges::copy_if(program(), std::back_inserter(helpers_), &ClassFile::source);

    const Compilation probed =
        compile({worker, subject_.java}, probes_.emplace(tree()).sources(), helpers_, WithTree::No, stop);
    if (!probed.succeeded())
        throw InputError(
            Tr::tr("The class compiles, but not with the probes that measure coverage: %1")
                .arg(probed.tooLarge ? rejectionFor(probed).message : probed.errors.front().problem.message));
    probed_ = helpers_;
    std::ranges::remove_copy_if(probed.classes, std::back_inserter(probed_), &ClassFile::source);
}

QString adviceOnJdk(int level) {
    return Tr::tr("The JDK in use has Java %1. A class that is written for a later Java needs a later JDK, up to %2.")
        .arg(level)
        .arg(newestJava);
}

std::vector<Source> CompiledSubject::sourcesWith(const QString& text) const {
    std::vector<Source> sources{{text}};
    for (const SourceFile& helper : subject_.helpers)
        sources.push_back({helper.text});
    return sources;
}

} // namespace duel
