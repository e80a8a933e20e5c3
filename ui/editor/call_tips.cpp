#include "ui/editor/call_tips.h"

#include "engine/base/tr.h"
#include "engine/java/file_head.h"
#include "ui/editor/editor_text.h"
#include "ui/theme/theme.h"

#include <QKeyEvent>

namespace duel {
namespace {

/// The signature, split around the parameter that the caret is in.
QJsonObject signatureValues(const JavaName& method, int argument) {
    const QStringList parameters = method.parameters();
    const qsizetype current = method.varargs ? std::min<qsizetype>(argument, parameters.size() - 1) : argument;
    const QString start = (shortType(method.type) + ' ' + method.name).trimmed() + '(';
    if (current >= parameters.size())
        return {{"before", start + parameters.join(", ")}, {"current", ""}, {"after", ")"}};
    return {{"before", start + (parameters.first(current) << "").join(", ")},
            {"current", parameters[current]},
            {"after", (QStringList{""} + parameters.mid(current + 1)).join(", ") + ')'}};
}

} // namespace

CallTips::CallTips(const AidContext& context) : EditorAid(context) {
    connect(&editor(), &CodeEditor::typed, this, [this](QChar character) {
        if (character == '(' || character == ',')
            begin();
    });
    connect(&editor(), &CodeEditor::textChanged, this, &CallTips::follow, Qt::QueuedConnection);
    connect(&editor(), &CodeEditor::cursorPositionChanged, this, &CallTips::follow, Qt::QueuedConnection);
}

void CallTips::dismiss() {
    job().drop();
    tip_.hide();
    following_ = false;
    before_.clear();
}

bool CallTips::takeKey(const QKeyEvent& key) {
    if (key.keyCombination() != (Qt::CTRL | Qt::SHIFT | Qt::Key_Space))
        return false;
    begin();
    return true;
}

void CallTips::begin() {
    following_ = true;
    follow();
}

void CallTips::follow() {
    if (!following_)
        return;
    const QString text = editor().text();
    const std::optional<CallSite> site = callSiteAt(text, caretOf(editor()));
    if (!site)
        return dismiss();
    if (const QString before = text.first(site->argumentStart); before != std::exchange(before_, before))
        ask([site](Assistant& assistant, const EditorContext& editing,
                   const QString& now) { return assistant.overloads(editing, now, *site); },
            [this, site](const std::vector<JavaName>& overloads) { show(*site, overloads); });
}

void CallTips::show(const CallSite& site, const std::vector<JavaName>& overloads) {
    constexpr std::size_t mostShown = 3;
    if (overloads.empty())
        return tip_.hide();
    const QFont font = fontOf(editor());
    const std::size_t shown =
        overloads.size() == mostShown + 1 ? overloads.size() : std::min(mostShown, overloads.size());
    QJsonArray signatures;
    for (const JavaName& method : std::span(overloads).first(shown))
        signatures << signatureValues(method, site.argument);
    const QString note = shown < overloads.size()
                             ? Tr::tr("and %n more overload(s)", nullptr, static_cast<int>(overloads.size() - shown))
                             : firstSentenceOf(overloads.front().comment);
    FloatingTip& tip = tip_.over(editor());
    tip.say(Tr::tr("Parameters"), {"call_tip.html",
                                   {{"overloads", signatures},
                                    {"note", note},
                                    {"font", font.family()},
                                    {"size", font.pointSizeF()},
                                    {"accent", theme().defender.name()},
                                    {"muted", theme().muted.name()}}});
    showBeside(tip, editor(), site.name, Beside::Above, 8);
}

} // namespace duel
