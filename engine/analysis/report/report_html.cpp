#include "engine/analysis/report/report_html.h"

#include "engine/analysis/report/report_files.h"
#include "engine/base/html.h"
#include "engine/base/tr.h"

#include <algorithm>

namespace duel {
namespace {

const char* const reportStyle = R"(
:root { color-scheme: light dark; --ink: #1d2330; --paper: #fff; --faint: #596273; --rule: #d9dde5; --panel: #f5f6f9;
  --good: #146c3a; --fair: #855a00; --poor: #b3261e; --green: #e2f4e8; --red: #fde6e4; --link: #2350b8 }
@media (prefers-color-scheme: dark) { :root { --ink: #e4e7ee; --paper: #16191f; --faint: #9aa3b4; --rule: #343a46;
  --panel: #1f232b; --good: #6fd497; --fair: #e8bc5a; --poor: #ff9089; --green: #193023; --red: #3d1f1f;
  --link: #8fb2ff } }
body { font: 15px/1.5 system-ui, sans-serif; color: var(--ink); background: var(--paper); max-width: 70rem;
  margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere }
a { color: var(--link) } summary { cursor: pointer }
h2 { border-top: 1px solid var(--rule); margin-top: 2.5rem; padding-top: 1rem; font-size: 1.15rem }
.figures { display: flex; flex-wrap: wrap; gap: 1rem 3rem } .figures b { display: block; font-size: 2.4rem }
.good { color: var(--good) } .fair { color: var(--fair) } .poor { color: var(--poor) }
.caveat { border-left: 4px solid var(--fair); background: var(--panel); padding: .5rem 1rem }
table { border-collapse: collapse; width: 100%; margin-top: 1.5rem }
th, td { text-align: right; padding: .3rem .6rem; border-bottom: 1px solid var(--rule); white-space: nowrap }
th:first-child, td:first-child { text-align: left; white-space: normal }
article { background: var(--panel); border-radius: 6px; padding: .6rem 1rem; margin: .7rem 0 }
article p, article ul { margin: .3rem 0 } .faint { color: var(--faint) }
pre, .line { font: 13px/1.45 ui-monospace, monospace; white-space: pre-wrap; tab-size: 4; margin: 0 }
del, ins { display: block; text-decoration: none; padding-left: 2.5ch; text-indent: -2ch }
del, .missed { background: var(--red) } ins, .ran { background: var(--green) }
del::before { content: "- " } ins::before { content: "+ " }
.line { padding-left: 7ch; text-indent: -7ch }
.line::before { content: attr(data-line); display: inline-block; width: 5ch; margin-right: 2ch; text-align: right;
  text-indent: 0; color: var(--faint) }
.mutant { margin: .1rem 0 .1rem 4rem; font-size: 13px }
)";

QString figure(const char* tag, std::optional<int> value, const QString& unit = {}) {
    if (!value)
        return element(tag, "–");
    return element(tag, QString::number(*value) + unit,
                   *value >= goodScore   ? "good"
                   : *value >= poorScore ? "fair"
                                         : "poor");
}

QString diffHtml(const ChangedLines& change) {
    QString rows;
    for (const QString& line : change.before.split('\n'))
        rows += element("del", line);
    for (const QString& line : change.after.split('\n'))
        if (!line.trimmed().isEmpty())
            rows += element("ins", line);
    return markup("pre", rows);
}

QString reachersHtml(const AnalysisReport& report, const MutantResult& result) {
    constexpr int shown = 50;
    const int count = static_cast<int>(result.coveredBy.size());
    if (count == 0)
        return {};
    QString items;
    for (int i = 0; i < std::min(count, shown); ++i)
        items += element("li", report.tests.at(result.coveredBy[i]));
    if (count > shown)
        items += element("li", Tr::tr("%n more, which the JSON report lists", nullptr, count - shown));
    return markup("details", element("summary", Tr::tr("Reached by %n test(s)", nullptr, count)) + markup("ul", items));
}

QString survivorsHtml(const AnalysisReport& report, const AnalysedFile& file, const LineMap& lines) {
    QString html;
    for (const AnalysedMutant& mutant : file.mutants) {
        if (!isSurvivor(mutant.result.status))
            continue;
        const ChangedLines change = changedLinesOf(file, lines, mutant);
        const QString title = element("b", Tr::tr("Line %1").arg(change.first)) + " · " +
                              element("span", wordFor(mutant.result.status), "poor") + " · " +
                              element("span", mutant.description);
        html += markup("article", markup("p", title) + diffHtml(change) +
                                      element("p", adviceOn(mutant.result.status), "faint") +
                                      reachersHtml(report, mutant.result)) +
                '\n';
    }
    return html;
}

QString markHtml(const AnalysisReport& report, const AnalysedMutant& mutant, const ChangedLines& change) {
    const MutantResult& result = mutant.result;
    const bool detected = result.status == MutantStatus::Killed || result.status == MutantStatus::Timeout;
    const QString style = detected ? "good" : isSurvivor(result.status) ? "poor" : "faint";
    QString inner =
        markup("summary", element("b", wordFor(result.status), style) + ' ' + element("span", mutant.description)) +
        diffHtml(change);
    if (result.killedBy)
        inner += element("p", Tr::tr("Found by %1").arg(report.tests.at(*result.killedBy)));
    if (!result.reason.isEmpty())
        inner += element("pre", result.reason);
    return markup("details", inner, "class=\"mutant\"");
}

QString sourceHtml(const AnalysisReport& report, const AnalysedFile& file, const LineMap& lines) {
    std::map<int, QString> marks;
    for (const AnalysedMutant& mutant : file.mutants) {
        const ChangedLines change = changedLinesOf(file, lines, mutant);
        marks[change.first] += markHtml(report, mutant, change);
    }
    QString html;
    int number = 0;
    for (const QString& text : file.source.split('\n')) {
        const auto known = file.lines.find(++number);
        const QString shade = known == file.lines.end() ? "" : known->second ? " ran" : " missed";
        html +=
            markup("div", text.toHtmlEscaped(), QString(R"(class="line%1" data-line="%2")").arg(shade).arg(number)) +
            marks[number] + '\n';
    }
    return markup("details", element("summary", Tr::tr("The source with all its mutants")) + html, "class=\"source\"");
}

QString overviewHtml(const AnalysisReport& report) {
    const MutantTally whole = tallyOf(report);
    QString figures = markup("div", figure("b", whole.score()) + element("span", Tr::tr("Mutation score, of 100")));
    figures += markup("div", figure("b", whole.lineCoverage(), "%") + element("span", Tr::tr("Line coverage")));
    QString head =
        element("th", Tr::tr("File")) + element("th", Tr::tr("Score")) + element("th", Tr::tr("Line coverage"));
    for (const auto& [status, count] : whole.statuses) {
        figures += markup("div", element("b", QString::number(count)) + element("span", wordFor(status)));
        head += element("th", wordFor(status));
    }
    QString rows = markup("tr", head);
    for (std::size_t i = 0; i < report.files.size(); ++i) {
        const MutantTally tally = tallyOf(report.files[i]);
        QString cells =
            markup("td", markup("a", report.files[i].path.toHtmlEscaped(), QString("href=\"#file%1\"").arg(i))) +
            figure("td", tally.score()) + figure("td", tally.lineCoverage(), "%");
        for (const auto& [status, count] : whole.statuses)
            cells += element("td", QString::number(tally.count(status)));
        rows += markup("tr", cells) + '\n';
    }
    return markup("div", figures, "class=\"figures\"") + markup("table", rows);
}

} // namespace

QStringList caveatsOf(const AnalysisReport& report) {
    QStringList caveats;
    if (report.partial)
        caveats << Tr::tr(
            "This report is partial: not every mutant was run, and the score counts only those that were.");
    if (report.shard.count > 1)
        caveats << Tr::tr("This is shard %1 of %2.").arg(report.shard.number).arg(report.shard.count);
    if (!report.since.isEmpty())
        caveats << Tr::tr("Only lines that changed since %1 were mutated.").arg(report.since);
    if (!report.flakyTests.isEmpty())
        caveats << Tr::tr("Left out as flaky, since they pass on some runs and fail on others: %1")
                       .arg(report.flakyTests.join(", "));
    return caveats;
}

QString adviceOn(MutantStatus survivor) {
    return survivor == MutantStatus::NoCoverage
               ? Tr::tr("No test runs this code. Either a test is missing, or the code is not needed.")
               : Tr::tr("The tests pass with this change. Either a test is missing, or the code is not needed.");
}

QString reportHtml(const AnalysisReport& report) {
    const QString title = Tr::tr("Mutation report: %1").arg(report.project);
    QString body = element("h1", title);
    for (const QString& caveat : caveatsOf(report))
        body += element("p", caveat, "caveat");
    body += overviewHtml(report);
    for (std::size_t i = 0; i < report.files.size(); ++i) {
        const AnalysedFile& file = report.files[i];
        const LineMap lines(file.source);
        body += markup("section",
                       element("h2", file.path) + survivorsHtml(report, file, lines) + sourceHtml(report, file, lines),
                       QString("id=\"file%1\"").arg(i));
    }
    return standalonePage(title, reportStyle, body);
}

} // namespace duel
