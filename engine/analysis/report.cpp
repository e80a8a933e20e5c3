#include "engine/analysis/report.h"

#include "engine/base/enum_texts.h"
#include "engine/base/tr.h"

namespace duel {
namespace {

std::optional<int> percentage(qint64 part, qint64 whole) {
    return whole == 0 ? std::nullopt : std::optional(static_cast<int>(100 * part / whole));
}

} // namespace

QString wordFor(MutantStatus status) {
    using enum MutantStatus;
    return textFor(status, {{Pending, Tr::tr("Not run")},
                            {Killed, Tr::tr("Killed")},
                            {Timeout, Tr::tr("Timed out")},
                            {Survived, Tr::tr("Survived")},
                            {NoCoverage, Tr::tr("Not reached")},
                            {CompileError, Tr::tr("Does not compile")},
                            {RuntimeError, Tr::tr("Run failed")},
                            {Ignored, Tr::tr("Ignored")}});
}

bool comesBefore(const AnalysedMutant& one, const AnalysedMutant& other) {
    const auto key = [](const AnalysedMutant& mutant) {
        return std::tie(mutant.edit.range.start, mutant.edit.range.end, mutant.edit.text, mutant.operatorId);
    };
    return key(one) < key(other);
}

void MutantTally::add(const AnalysedFile& file) {
    for (const AnalysedMutant& mutant : file.mutants)
        ++statuses[mutant.result.status];
    mutants += static_cast<int>(file.mutants.size());
    lines += static_cast<int>(file.lines.size());
    for (const auto& [line, covered] : file.lines)
        coveredLines += covered ? 1 : 0;
}

int MutantTally::count(MutantStatus status) const {
    const auto found = statuses.find(status);
    return found == statuses.end() ? 0 : found->second;
}

std::optional<int> MutantTally::score() const {
    using enum MutantStatus;
    const int detected = count(Killed) + count(Timeout);
    return percentage(detected, detected + count(Survived) + count(NoCoverage));
}

std::optional<int> MutantTally::lowestScore() const {
    MutantTally worst = *this;
    worst.statuses[MutantStatus::Survived] += count(MutantStatus::RuntimeError);
    return worst.score();
}

std::optional<int> MutantTally::lineCoverage() const {
    return percentage(coveredLines, lines);
}

MutantTally tallyOf(const AnalysedFile& file) {
    MutantTally tally;
    tally.add(file);
    return tally;
}

MutantTally tallyOf(const AnalysisReport& report) {
    MutantTally tally;
    for (const AnalysedFile& file : report.files)
        tally.add(file);
    return tally;
}

int columnAt(const LineMap& lines, int offset) {
    return offset - lines.rangeOf(lines.lineAt(offset)).start + 1;
}

ChangedLines changedLinesOf(const AnalysedFile& file, const LineMap& lines, const AnalysedMutant& mutant) {
    const Range range = mutant.edit.range;
    const int first = lines.lineAt(range.start);
    const int start = lines.rangeOf(first).start;
    const QString before = file.source.sliced(start, lines.rangeOf(lines.lineAt(range.end)).end - start);
    return {first, before, edited(before, {{{range.start - start, range.end - start}, mutant.edit.text}})};
}

} // namespace duel
