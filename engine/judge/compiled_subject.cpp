#include "engine/judge/compiled_subject.h"

#include "engine/base/tr.h"

#include <algorithm>

namespace duel {
namespace {

QString whyNotCompiled(const Compilation& failed, const Subject& subject) {
    constexpr std::size_t mostErrors = 10;
    if (failed.tooLarge)
        return rejectionFor(failed).message;
    QStringList reports{Tr::tr("The class does not compile as Java 17.")};
    for (const CompileError& error : std::span(failed.errors).first(std::min(mostErrors, failed.errors.size())))
        reports << (error.source == 0 ? error.report : subject.helpers.at(error.source - 1).path + ": " + error.report);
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
    : subject_(std::move(subject)),
      compilation_(compile(worker, sourcesWith(subject_.source), {}, WithTree::Yes, stop)) {
    if (!compilation_.succeeded())
        throw InputError(whyNotCompiled(compilation_, subject_));
    type_ = mainType(tree(), subject_.name);
    subject_.name = type_->label;
    subject_.package = tree().package();
    std::ranges::copy_if(program(), std::back_inserter(helpers_), &ClassFile::source);

    const Compilation probed = compile(worker, probes_.emplace(tree()).sources(), helpers_, WithTree::No, stop);
    if (!probed.succeeded())
        throw InputError(
            Tr::tr("The class compiles, but not with the probes that measure coverage: %1")
                .arg(probed.tooLarge ? rejectionFor(probed).message : probed.errors.front().problem.message));
    probed_ = helpers_;
    std::ranges::remove_copy_if(probed.classes, std::back_inserter(probed_), &ClassFile::source);
}

std::vector<Source> CompiledSubject::sourcesWith(const QString& text) const {
    std::vector<Source> sources{{text}};
    for (const SourceFile& helper : subject_.helpers)
        sources.push_back({helper.text});
    return sources;
}

} // namespace duel
