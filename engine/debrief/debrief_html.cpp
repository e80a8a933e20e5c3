#include "engine/debrief/debrief_html.h"

#include "engine/base/error.h"
#include "engine/base/files.h"
#include "engine/base/html.h"
#include "engine/base/tr.h"
#include "engine/debrief/commentary.h"
#include "engine/debrief/debrief_style.h"
#include "engine/debrief/replay.h"
#include "engine/game/wording.h"
#include "engine/git/patch.h"

#include <QFile>

namespace duel {
namespace {

QString classed(const char* tag, const QString& inner, const QString& style) {
    return markup(tag, inner, "class=\"" + style + '"');
}

QString sectionOf(const QString& title, const QString& inner) {
    return markup("section", element("h2", title) + inner) + '\n';
}

QString folded(const QString& title, const QString& source) {
    return source.isEmpty() ? QString() : markup("details", element("summary", title) + element("pre", source));
}

QString sentenceHtml(const QString& text, const QString& style = {}) {
    return text.isEmpty() ? QString() : element("p", text, style);
}

QString anchorOf(MutantId id) {
    return QString("mutant-%1").arg(number(id));
}

QString anchorOf(TestId id) {
    return QString("test-%1").arg(number(id));
}

QString linkTo(const QString& anchor, const QString& text) {
    return markup("a", text.toHtmlEscaped(), "href=\"#" + anchor + '"');
}

QString scoreHtml(Score score) {
    return element("b", QString::number(score.attacker), "attacker") + " : " +
           element("b", QString::number(score.defender), "defender");
}

QString chartHtml(const GameState& game) {
    std::vector<Score> scores = scoresOf(game);
    const int top = chartTopFor(scores);
    const auto x = [&](std::size_t moves) { return 40 + 465.0 * double(moves) / double(scores.size() - 1); };
    const auto y = [&](int points) { return 230 - 215.0 * points / top; };
    QString svg;
    for (int step = 0; step <= chartSteps; ++step)
        svg +=
            QString(R"(<line x1="40" x2="505" y1="%1" y2="%1"/><text x="32" y="%1" dy="4" text-anchor="end">%2</text>)")
                .arg(y(top / chartSteps * step))
                .arg(top / chartSteps * step);
    QString legend;
    for (const Side side : {Side::Defender, Side::Attacker}) {
        QStringList points;
        for (Score& score : scores)
            points << QString("%1,%2").arg(x(points.size())).arg(y(score.of(side)));
        svg += QString(R"(<polyline class="%1" points="%2"/><circle class="%1" r="5" cx="505" cy="%3"/>)")
                   .arg(nameOf(side), points.join(' '), QString::number(y(scores.back().of(side))));
        legend += element("b", (side == Side::Attacker ? "╍╍ " : "━━ ") + teamName(game.players, side),
                          "legend " + nameOf(side));
    }
    svg += markup("text", Tr::tr("%n move(s)", nullptr, static_cast<int>(game.moves.size())).toHtmlEscaped(),
                  R"(x="505" y="252" text-anchor="end")");
    return markup("svg", element("title", describeScore(game.score)) + svg, R"(viewBox="0 0 520 260" role="img")") +
           markup("p", legend);
}

QString signOf(CellMark mark) {
    return QStringList{"·", "○", "×", "✖", "?"}.at(static_cast<int>(mark));
}

QString matrixHtml(const GameReview& review) {
    const GameState& game = review.game;
    if (game.tests.empty() || game.mutants.empty())
        return element("p", Tr::tr("A kill matrix needs at least one mutant and one test."), "faint");
    QString head = "<th></th>";
    for (const Test& test : game.tests) {
        const bool chosen = std::ranges::binary_search(review.suite->tests, test.id);
        head += classed("th", linkTo(anchorOf(test.id), Tr::tr("T%1").arg(number(test.id))) + (chosen ? "★" : ""),
                        chosen ? "chosen" : "faint");
    }
    QString rows = markup("tr", head);
    std::set<CellMark> marks;
    for (const Mutant& mutant : game.mutants) {
        QString cells = classed("th", linkTo(anchorOf(mutant.id), Tr::tr("Mutant %1").arg(number(mutant.id))),
                                mutant.killer ? "faint" : "attacker");
        for (const Verdict& verdict : review.of(mutant.id)->verdicts) {
            const CellMark mark = *marks.insert(markOf(game, verdict)).first;
            cells += markup(
                "td", signOf(mark),
                QString(R"(class="%1" title="%2")").arg(nameOf(mark), describeCell(game, verdict).toHtmlEscaped()));
        }
        rows += markup("tr", cells) + '\n';
    }
    QString legend;
    for (const CellMark mark : marks)
        legend += classed("span", element("span", signOf(mark), "key " + nameOf(mark)) + markName(mark).toHtmlEscaped(),
                          "legend") +
                  ' ';
    return classed("div", classed("table", rows, "matrix"), "wide") + markup("p", legend) +
           element("p", "★ " + describeSuite(review), "chosen");
}

QString changeOf(const Subject& subject, const Mutant& mutant) {
    QString rows;
    for (const QString& line :
         unifiedHunks(subject.source.toUtf8(), mutant.source.toUtf8()).split('\n', Qt::SkipEmptyParts))
        rows += element(line.startsWith('-')   ? "del"
                        : line.startsWith('+') ? "ins"
                                               : "span",
                        line, line.startsWith('@') ? "faint" : "");
    return markup("pre", rows);
}

QString mutantsHtml(const GameReview& review, const std::vector<MutantId>& ids) {
    QString html;
    for (const MutantId id : ids) {
        const Mutant& mutant = review.game.mutant(id);
        const Operator* kind = review.of(id)->kind;
        const Decision* decision = review.decisionOn(id);
        const QString inner =
            element("h3", summaryOf(mutant) + (decision ? " · " + rulingName(decision->ruling) : QString())) +
            sentenceHtml(kind ? kind->name() + ": " + kind->sentence() : QString(), "faint") +
            changeOf(review.game.subject, mutant) + sentenceHtml(explainSurvival(review, id), "why") +
            sentenceHtml(decision ? describeDecision(mutant, *decision) : QString()) +
            folded(Tr::tr("Killing test"), decision && decision->test != mutant.witness ? decision->test : QString()) +
            folded(Tr::tr("Witness"), mutant.witness) + folded(Tr::tr("Proof"), mutant.proof);
        html += markup("article", inner, "id=\"" + anchorOf(id) + '"') + '\n';
    }
    return html;
}

QString testsHtml(const GameState& game) {
    QString html;
    for (const Test& test : game.tests)
        html += markup("article", element("h3", summaryOf(test)) + element("pre", test.source),
                       "id=\"" + anchorOf(test.id) + '"') +
                '\n';
    return html;
}

QString timelineRows(const GameState& game) {
    const std::vector<Score> scores = scoresOf(game);
    auto tests = static_cast<int>(game.assignment.tests.size());
    QString rows;
    for (std::size_t index = 0; index < game.moves.size(); ++index) {
        const Move& move = game.moves[index];
        const QString anchor = move.request.kind == MoveKind::Defend ? anchorOf(TestId{++tests})
                               : move.request.mutant                 ? anchorOf(*move.request.mutant)
                                                                     : QString();
        const QString sentence = describeMove(game, index);
        QString story = markup("b", anchor.isEmpty() ? sentence.toHtmlEscaped() : linkTo(anchor, sentence));
        if (move.request.kind == MoveKind::Hint)
            story += element("p", move.request.source, "text faint");
        for (const LedgerLine& line : move.ledger)
            story +=
                markup("p", element("b", QString::asprintf("%+d ", line.points), line.side ? nameOf(*line.side) : "") +
                                describe(line).toHtmlEscaped());
        rows += markup("tr",
                       element("td", QString::number(index + 1), nameOf(move.side)) + markup("td", story) +
                           markup("td", scoreHtml(scores[index + 1])),
                       QString("id=\"move-%1\"").arg(index + 1)) +
                '\n';
    }
    return classed("table", rows, "moves");
}

} // namespace

QString debriefHtml(const GameReview& review) {
    const GameState& game = review.game;
    const auto [subject, options, assignment, players] = game.setup();
    const QString title = Tr::tr("Mutant Duel on %1").arg(assignment.title.isEmpty() ? subject.name : assignment.title);
    const QString header = element("p", title, "faint") + element("h1", describeResult(game)) +
                           markup("p", element("b", teamName(game.players, Side::Attacker), "attacker") + " &nbsp; " +
                                           scoreHtml(game.score) + " &nbsp; " +
                                           element("b", teamName(game.players, Side::Defender), "defender")) +
                           element("p", describeEnding(game), "faint");
    QString highlights;
    for (const Highlight& each : highlightsOf(game))
        highlights += sectionOf(each.title, linkTo(each.mutant ? anchorOf(*each.mutant)
                                                   : each.test ? anchorOf(*each.test)
                                                               : QString("move-%1").arg(*each.moves),
                                                   each.text));
    std::vector<MutantId> killed;
    for (const Mutant& mutant : game.mutants)
        if (mutant.killer)
            killed.push_back(mutant.id);
    QString sources = folded(subject.pathOf(subject.name), subject.source);
    for (const SourceFile& helper : subject.helpers)
        sources += folded(helper.path, helper.text);

    QString body =
        classed("div", highlights, "row") + classed("div",
                                                    sectionOf(Tr::tr("The score, move by move"), chartHtml(game)) +
                                                        sectionOf(Tr::tr("Kill matrix"), matrixHtml(review)),
                                                    "row");
    for (const auto& [heading, inner] :
         {std::pair{Tr::tr("The idea behind it"), sentenceHtml(assignment.explanation, "text")},
          {Tr::tr("The ones that got away"), mutantsHtml(review, survivorsOf(game))},
          {Tr::tr("Killed mutants"), mutantsHtml(review, killed)},
          {Tr::tr("Tests"), testsHtml(game)},
          {Tr::tr("Timeline"), timelineRows(game)},
          {Tr::tr("Class under test"), sources}})
        if (!inner.isEmpty())
            body += sectionOf(heading, inner);
    return standalonePage(title, debriefStyle, markup("header", header) + markup("main", body));
}

void writeDebrief(const GameReview& review, const QString& file) {
    QFile earlier(file);
    if (earlier.size() > 0 && !(earlier.open(QIODevice::ReadOnly) &&
                                earlier.read(16'384).contains(QByteArray(debriefStyle).split('\n').front())))
        throw InputError(Tr::tr("%1 exists, and is not an earlier debrief. Choose another name.").arg(file));
    replaceFile(file, debriefHtml(review).toUtf8());
}

} // namespace duel
