#include "engine/grading/pages.h"

#include "engine/base/html.h"
#include "engine/base/tr.h"
#include "engine/game/wording.h"

#include <QUrl>

namespace duel {
namespace {

constexpr auto pageStyle = R"(
:root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif }
body { max-width: 64rem; margin: 2rem auto; padding: 0 1rem }
h2 { margin-top: 2.5rem; border-bottom: 1px solid #8886 }
h3 { margin-bottom: .25rem }
pre { margin: .5rem 0; padding: .5rem 0; overflow-x: auto; background: #8881; font-size: 14px; tab-size: 4 }
pre span { display: block; padding: 0 .75rem }
.good { background: #2a52 }
.bad { background: #e342 }
.note { padding: .5rem .75rem; white-space: pre-wrap }
.wide { overflow-x: auto }
table { border-collapse: collapse; min-width: 100% }
th, td { padding: .3rem .6rem; border-bottom: 1px solid #8884; text-align: left; vertical-align: top }
)";

QByteArray wholePage(const QString& title, const QString& body) {
    return standalonePage(title, pageStyle, element("h1", title) + '\n' + body).toUtf8();
}

QString paragraphs(const QStringList& texts) {
    QString html;
    for (const QString& text : texts)
        html += element("p", text) + '\n';
    return html;
}

QString changeHtml(const QString& change) {
    QString html;
    for (const QString& line : change.split('\n'))
        html += element("span", line, line.startsWith('-') ? "bad" : "good");
    return "<pre>" + html + "</pre>\n";
}

QString coverageHtml(const MarkingScheme& scheme, const Lines& covered) {
    const QStringList lines = scheme.compiled().exercise().classUnderTest.source.split('\n');
    QString html;
    for (int line = 1; line <= lines.size() - (lines.back().isEmpty() ? 1 : 0); ++line) {
        const bool reached = std::ranges::binary_search(covered, line);
        const bool missed = !reached && std::ranges::binary_search(scheme.coverable(), line);
        html += element("span",
                        QString::number(line).rightJustified(4) +
                            (reached  ? " ✓ "
                             : missed ? " ✗ "
                                      : "   ") +
                            lines[line - 1],
                        reached  ? "good"
                        : missed ? "bad"
                                 : "");
    }
    return "<details>" + element("summary", Tr::tr("The class, with the lines that your tests reach")) + "<pre>" +
           html + "</pre></details>\n";
}

QString causeName(SurvivalCause cause) {
    const QStringList names{Tr::tr("never reached"), Tr::tr("reached, but no difference"),
                            Tr::tr("different, but not asserted")};
    return names.at(static_cast<qsizetype>(cause));
}

QString killsHtml(const MarkingScheme& scheme, const Marking& marking) {
    QString html = paragraphs({Tr::tr("Tests run: %1. Mutants killed: %2 of %3. Line coverage: %4 of %5.")
                                   .arg(marking.tests)
                                   .arg(marking.grade.points)
                                   .arg(scheme.column().outOf)
                                   .arg(marking.covered.size())
                                   .arg(scheme.coverable().size())}) +
                   coverageHtml(scheme, marking.covered);
    for (const auto& [index, survival] : marking.survivors) {
        const CountedMutant& mutant = scheme.mutants().at(index);
        html += element("h3", Tr::tr("%1 survived at line %2: %3")
                                  .arg(mutant.name, describeLines(mutant.code.lines), causeName(survival.cause))) +
                changeHtml(mutant.change) + paragraphs({survival.explanation});
    }
    return html;
}

QString gradesHtml(const GradeSheet& sheet) {
    QString html = "<tr>" + element("th", Tr::tr("Student")) + element("th", Tr::tr("Percent"));
    for (const GradedExercise& exercise : sheet.exercises)
        html += element("th", exercise.name);
    html += element("th", Tr::tr("Notes")) + "</tr>\n";
    for (const StudentGrade& student : sheet.students) {
        html += "<tr><td><a href=\"feedback/" +
                QString(QUrl::toPercentEncoding(student.feedbackPage.section('/', -1))) + "\">" +
                element("bdi", student.name) + "</a></td>" + element("td", QString::number(student.percent));
        for (std::size_t index = 0; index < sheet.exercises.size(); ++index)
            html += element("td", cellText(student.grades[index], sheet.exercises[index]),
                            student.grades[index].state == GradeState::Broken ? "bad" : "");
        html += element("td", notesOf(student, sheet.exercises)) + "</tr>\n";
    }
    return "<div class=\"wide\"><table>\n" + html + "</table></div>\n";
}

} // namespace

QString feedbackSection(const MarkingScheme& scheme, const Marking& marking) {
    const GradedExercise& exercise = scheme.column();
    QString html = element("h2", exercise.title + ": " + cellText(marking.grade, exercise)) + '\n';
    if (marking.grade.attempts > 0)
        html += paragraphs(
            {Tr::tr("Attempts: %1. Hints used: %2.").arg(marking.grade.attempts).arg(marking.grade.hintsUsed)});
    if (marking.grade.state == GradeState::Missing)
        html += paragraphs({marking.grade.reason.isEmpty() ? Tr::tr("Nothing was handed in for this exercise.")
                                                           : marking.grade.reason});
    if (marking.tests > 0)
        html += killsHtml(scheme, marking);
    if (!marking.notes.isEmpty())
        html += element("h3", Tr::tr("What earned nothing"));
    for (const QString& note : marking.notes)
        html += element("pre", note, "note") + '\n';
    return html;
}

QByteArray feedbackPage(const QString& title, const StudentGrade& student, const QString& sections) {
    return wholePage(Tr::tr("%1: feedback for %2").arg(title, student.name),
                     paragraphs(QStringList{Tr::tr("In all: %1 of 100.").arg(student.percent)} + student.remarks) +
                         sections);
}

QByteArray classPage(const GradeSheet& sheet, const QString& stamp) {
    QString html = gradesHtml(sheet) + element("h2", Tr::tr("The mutants that the class missed most"));
    if (sheet.missed.empty())
        html += paragraphs({Tr::tr("Nobody whose tests could be run missed a mutant.")});
    for (const MissedMutant& mutant : sheet.missed)
        html +=
            element("h3", Tr::tr("%1: %2, line %3").arg(mutant.exercise, mutant.name, describeLines(mutant.lines))) +
            changeHtml(mutant.change) +
            paragraphs({Tr::tr("Missed by %1 of %2, of whom %3 never reached it.")
                            .arg(mutant.missedBy)
                            .arg(mutant.students)
                            .arg(mutant.notReached)});
    if (!sheet.remarks.isEmpty())
        html += element("h2", Tr::tr("What counts")) + paragraphs(sheet.remarks);
    return wholePage(Tr::tr("%1: grades").arg(sheet.title), html + "<!-- " + stamp + " -->\n");
}

} // namespace duel
