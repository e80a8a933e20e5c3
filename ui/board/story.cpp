#include "ui/board/story.h"

#include "engine/base/tr.h"
#include "engine/game/wording.h"
#include "ui/widgets/widgets.h"

namespace duel {
namespace {

QString inColour(const QString& text, const QColor& colour) {
    return QString("<b style='color:%1'>%2</b>").arg(colour.name(), text.toHtmlEscaped());
}

QString moveHtml(const GameRecord& view, std::size_t index, const Theme& colours) {
    QString html = "<div><b>" + htmlOf(describeMove(view, index)) + "</b></div>";
    if (const Request& request = view.moves.at(index).request;
        request.kind == MoveKind::Hint && !request.source.isEmpty())
        html += hintHtml(request.source);
    for (const LedgerLine& line : view.moves.at(index).ledger) {
        const QString points = (line.points < 0 ? "−" : "+") + QString::number(std::abs(line.points));
        html += QString("<div style='margin-top:2px'>%1&nbsp; %2</div>")
                    .arg(line.side ? inColour(points, colours.of(*line.side)) : points, htmlOf(describe(line)));
    }
    return html;
}

} // namespace

QString movesHtml(const GameRecord& view, std::size_t first, const Theme& colours) {
    QString html;
    for (std::size_t index = first; index < view.moves.size(); ++index)
        html += moveHtml(view, index, colours);
    return html;
}

QString hintHtml(const QString& hint) {
    QString html = "<div>" + htmlOf(hint.section("\n\n", 0, 0)) + "</div>";
    QString code = codeOfHint(hint);
    // Of a test class, the method's statements are all that is worth reading.
    if (const qsizetype method = code.indexOf("@Test"); method >= 0)
        code = code.mid(method).section("{\n", 1).section("\n    }\n}", 0, 0).replace("\n        ", "\n").trimmed();
    if (!code.isEmpty())
        html +=
            QString("<div style='margin-top:4px; font-family:\"%1\"'>%2</div>").arg(codeFont().family(), htmlOf(code));
    return html;
}

QString codeOfHint(const QString& hint) {
    return hint.section("\n\n", 1);
}

QString timelineHtml(const GameRecord& view) {
    const Theme& colours = theme();
    if (view.moves.empty())
        return QString("<p align='center' style='color:%1'>%2</p>")
            .arg(colours.muted.name(), Tr::tr("Each move will appear here, with the reason for every point."));
    QString html = "<table width='100%' cellspacing='0' cellpadding='7'>";
    Score score;
    for (std::size_t index = 0; index < view.moves.size(); ++index) {
        const Move& move = view.moves[index];
        for (const LedgerLine& line : move.ledger)
            if (line.side)
                score.of(*line.side) += line.points;
        html += QString("<tr bgcolor='%1'><td width='34' align='right'>%2</td><td>%3</td>"
                        "<td width='76' align='right'>%4&nbsp;:&nbsp;%5</td></tr>")
                    .arg(mix(colours.surface, colours.of(move.side), 0.07F).name(),
                         inColour(QString::number(index + 1), colours.of(move.side)), moveHtml(view, index, colours),
                         inColour(QString::number(score.attacker), colours.attacker),
                         inColour(QString::number(score.defender), colours.defender));
    }
    return html + "</table>";
}

std::size_t lastTurnStart(const GameRecord& view) {
    std::size_t first = view.moves.size();
    while (first > 0 && view.moves[first - 1].side == view.moves.back().side)
        --first;
    return first;
}

QString linesText(const Lines& lines) {
    if (lines.empty())
        return Tr::tr("no line");
    return Tr::tr("line(s) %1", nullptr, static_cast<int>(lines.size())).arg(describeLines(lines));
}

} // namespace duel
