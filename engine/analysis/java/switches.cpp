#include "engine/analysis/java/switches.h"

#include "engine/mutation/constants.h"
#include "engine/mutation/reliance.h"
#include "engine/mutation/shapes.h"

namespace duel {
namespace {

/// Longer mutated copies would soon take a method past Java's size limit.
constexpr int maxMutatedLength = 20'000;

/// Whether `on ? mutated : host` has the type and the meaning of each. Other types could be boxed or inferred anew.
bool canHostAsExpression(const Node& host, const Mutation& mutation) {
    if (host.kind < Kind::Literal || host.kind > Kind::InstanceOf ||
        !(isPrimitive(host.type) || host.type == "java.lang.String") || isWritten(host))
        return false;
    const Node& user = *withBrackets(host).parent;
    if (user.kind == Kind::ExpressionStatement)
        return false;
    // javac folds constants, narrows them, and lets them decide the type of a conditional.
    if (isConstant(host) && (isConstant(user) || narrowedTo(host) || user.kind == Kind::ConditionalExpression ||
                             user.kind == Kind::Case || user.kind == Kind::Yield))
        return false;
    if (&host != mutation.node)
        return user.kind != Kind::LambdaExpression || host.kind == Kind::Binary;
    if (QLatin1String(mutation.op->id).startsWith(QLatin1String("return-")))
        return user.kind != Kind::Return;
    const bool widens = host.kind == Kind::Unary && host.children.front()->type != host.type;
    const bool mayBeVoid = host.kind == Kind::MethodInvocation || host.kind == Kind::Assignment ||
                           host.kind == Kind::CompoundAssignment || isIncrement(host);
    return !widens && !(mayBeVoid && user.kind == Kind::LambdaExpression);
}

bool canHostAsStatement(const Node& host) {
    if (host.kind == Kind::Block)
        return host.role != Role::Member &&
               std::ranges::none_of(host.children, [](const Node* each) { return callsOtherConstructor(*each); });
    return host.isStatement() && host.kind > Kind::Block && host.parent->kind != Kind::LabeledStatement &&
           !callsOtherConstructor(host);
}

QString mutatedTextOf(const FileIndex& file, const Node& host, const Edit& edit) {
    // An edit may reach past its node: back over blanks, and on over closing marks, which it keeps.
    const Range span{std::min(host.range.start, edit.range.start), std::max(host.range.end, edit.range.end)};
    const QString text =
        edited(file.text(span), {{{edit.range.start - span.start, edit.range.end - span.start}, edit.text}});
    std::vector<Token> tokens = tokenize(text);
    std::erase_if(tokens, [](const Token& token) { return token.kind == TokenKind::Comment; });
    tokens.resize(tokens.size() - std::min(tokens.size(), file.tokensIn({host.range.end, span.end}).size()));
    QString mutated;
    for (int end = 0; const Token& token : tokens) {
        mutated.append(token.range.start > end ? " " : "").append(textAt(text, token.range));
        end = token.range.end;
    }
    return mutated;
}

/// One end of a host.
struct HostEnd {
    int offset = 0;
    bool opens = false;
    int otherEnd = 0; ///< Negated, so that outer hosts open first and close last.

    bool operator<(const HostEnd& other) const {
        return std::tie(offset, opens, otherEnd) < std::tie(other.offset, other.opens, other.otherEnd);
    }
};

} // namespace

QString constantChangedBy(const Mutation& mutation) {
    const Node* variable = mutation.node->enclosing(Kind::Variable);
    return variable && variable->symbol && variable->symbol->constant ? variable->label : QString();
}

std::optional<SwitchSite> switchSiteOf(const FileIndex& file, const Mutation& mutation) {
    if (!constantChangedBy(mutation).isEmpty())
        return std::nullopt;
    for (const Node* host = mutation.node; host->parent && host->role != Role::Member; host = host->parent) {
        const bool isStatement = canHostAsStatement(*host);
        if ((!isStatement && !canHostAsExpression(*host, mutation)) || bindsForOutside(file, *host))
            continue;
        const QString mutated = mutatedTextOf(file, *host, mutation.edit);
        const Node* member = memberAround(*host);
        if (mutated.size() > maxMutatedLength || mutated.contains('\n') || !member)
            return std::nullopt;
        const LineMap& lines = file.tree().lines();
        return SwitchSite{host->range,
                          isStatement,
                          mutated,
                          {lines.lineAt(member->range.start), lines.lineAt(member->range.end)},
                          std::ranges::count(host->subtree(), Kind::Class, &Node::kind) > 0};
    }
    return std::nullopt;
}

SwitchedSource withSwitches(const QString& source, const std::vector<SwitchSite>& sites) {
    std::map<HostEnd, std::vector<const SwitchSite*>> ends;
    for (const SwitchSite& site : sites) {
        ends[{site.host.start, true, -site.host.end}].push_back(&site);
        ends[{site.host.end, false, -site.host.start}].push_back(&site);
    }
    SwitchedSource switched;
    QString& text = switched.text;
    const auto here = [&] { return static_cast<int>(text.size()); };
    int at = 0;
    for (const auto& [end, hosted] : ends) {
        text += textAt(source, {at, end.offset});
        at = end.offset;
        const bool isStatement = hosted.front()->isStatement;
        if (!end.opens) {
            const int innerEnd = here();
            text += isStatement ? "}" : "))";
            for (const SwitchSite* site : hosted) {
                switched.switches[site->number].host.inner.end = innerEnd;
                switched.switches[site->number].host.outer.end = here();
            }
            continue;
        }
        const int outerStart = here();
        text += isStatement ? "{" : "(";
        for (const SwitchSite* site : hosted) {
            SwitchPlace& place = switched.switches[site->number];
            const QString on = QString("mutantduel.analysis.ProjectProbes.on(%1)").arg(site->number);
            place.test.start = here();
            text += isStatement ? "if(" + on + "){" : on + "?(";
            place.mutated = {here(), here() + static_cast<int>(site->mutated.size())};
            text += site->mutated + (isStatement ? "}else " : "):");
            place.test.end = here();
        }
        text += isStatement ? "" : "(";
        for (const SwitchSite* site : hosted)
            switched.switches[site->number].host = {{outerStart}, {here()}};
    }
    text += QStringView(source).sliced(at);
    return switched;
}

std::vector<Unwrapping> SwitchedSource::unwrappingsFor(int number) const {
    std::vector<Unwrapping> unwrappings;
    const auto chosen = switches.find(number);
    for (const auto& [each, place] : switches)
        if (chosen == switches.end() || place.host.outer != chosen->second.host.outer)
            unwrappings.push_back(place.host);
    if (chosen != switches.end())
        unwrappings.push_back({chosen->second.host.outer, chosen->second.mutated});
    return unwrappings;
}

QString switchStub() {
    return "package mutantduel.analysis; public class ProjectProbes { public static native boolean on(int number); }";
}

} // namespace duel
