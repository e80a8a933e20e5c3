#include "engine/mutation/rewriting.h"

#include "engine/mutation/shapes.h"

namespace duel {
namespace {

Precedence bindingOfSign(const QString& sign) {
    using enum Precedence;
    static const std::map<QString, Precedence> levels{
        {"||", Or},       {"&&", And},      {"|", BitOr},    {"^", BitXor},   {"&", BitAnd},
        {"==", Equality}, {"!=", Equality}, {"<", Relation}, {">", Relation}, {"<=", Relation},
        {">=", Relation}, {"<<", Shift},    {">>", Shift},   {">>>", Shift},  {"+", Sum},
        {"-", Sum},       {"*", Product},   {"/", Product},  {"%", Product}};
    return levels.at(sign);
}

/// The lowest precedence of a right operand without brackets. `a && (b && c)` needs none; `a - (b - c)` does.
Precedence bindingRightOf(const QString& sign) {
    const Precedence own = bindingOfSign(sign);
    return own <= Precedence::BitAnd ? own : static_cast<Precedence>(static_cast<int>(own) + 1);
}

Precedence bindingOf(const Node& expression) {
    switch (expression.kind) {
    case Kind::Assignment:
    case Kind::CompoundAssignment:
    case Kind::LambdaExpression:
        return Precedence::Assignment;
    case Kind::ConditionalExpression:
        return Precedence::Conditional;
    case Kind::Binary:
        return bindingOfSign(expression.label);
    case Kind::InstanceOf:
        return Precedence::Relation;
    case Kind::Unary:
    case Kind::TypeCast:
    case Kind::SwitchExpression:
        return Precedence::Prefix;
    default:
        return Precedence::Primary;
    }
}

/// The lowest precedence that can replace the expression without brackets.
Precedence bindingNeededAt(const Node& expression) {
    const Node& parent = *expression.parent;
    const bool first = parent.children.front() == &expression;
    switch (parent.kind) {
    case Kind::Binary:
        return first ? bindingOfSign(parent.label) : bindingRightOf(parent.label);
    case Kind::ConditionalExpression:
        return first ? Precedence::Or : Precedence::Conditional;
    case Kind::InstanceOf:
        return Precedence::Relation;
    case Kind::Unary:
        return Precedence::Prefix;
    case Kind::TypeCast: // `(Integer) -1` would be a subtraction.
        return isPrimitive(parent.type) ? Precedence::Prefix : Precedence::Primary;
    case Kind::MemberSelect:
    case Kind::MemberReference:
    case Kind::ArrayAccess:
        return first ? Precedence::Primary : Precedence::Assignment;
    default:
        return Precedence::Assignment;
    }
}

QString bracketed(const ExpressionText& code, Precedence needed) {
    return code.binding < needed ? '(' + code.text + ')' : code.text;
}

QString indentationAt(const FileIndex& file, int offset) {
    const LineMap& lines = file.tree().lines();
    const QString& source = file.tree().source();
    const int start = lines.rangeOf(lines.lineAt(offset)).start;
    int end = start;
    while (end < offset && source[end].isSpace())
        ++end;
    return file.text({start, end});
}

bool endsLine(const FileIndex& file, int offset) {
    const QString& source = file.tree().source();
    return offset == source.size() || source[offset] == '\n';
}

/// The comments and line ends in a range, except those inside the copied nodes.
QString leftoversOf(const FileIndex& file, Range range, const std::vector<const Node*>& copied) {
    QString left;
    int at = range.start;
    const auto skipTo = [&](int offset) {
        left += QString(textAt(file.tree().source(), {at, offset}).count('\n'), '\n');
    };
    for (const Token& token : file.tokensIn(range)) {
        const auto copy =
            std::ranges::find_if(copied, [&](const Node* each) { return each->range.contains(token.range); });
        if (token.range.start < at || (copy == copied.end() && token.kind != TokenKind::Comment))
            continue;
        skipTo(token.range.start);
        if (copy == copied.end())
            left += (left.endsWith('\n') ? indentationAt(file, token.range.start) : " ") + file.text(token.range);
        at = copy == copied.end() ? token.range.end : (*copy)->range.end;
    }
    skipTo(range.end);
    return left;
}

/// Appends the leftovers to the text. Code that follows on the range's last line keeps its indentation.
Edit withLeftovers(const FileIndex& file, Range range, const QString& text, const QString& leftovers) {
    const bool indent = leftovers.endsWith('\n') && !endsLine(file, range.end);
    return {range, text + leftovers + (indent ? indentationAt(file, range.end) : QString())};
}

bool wouldGlue(QStringView left, QStringView right) {
    return !left.isEmpty() && !right.isEmpty() &&
           tokenize(left.toString().append(right.first(1))).front().range.end > left.size();
}

QStringList commentsOf(QStringView text) {
    QStringList comments;
    for (const Token& token : tokenize(text))
        if (token.kind == TokenKind::Comment)
            comments << textAt(text, token.range).toString();
    return comments;
}

} // namespace

ExpressionText codeAt(const FileIndex& file, const Node& expression) {
    const Node& bare = expression.unbracketed();
    return {file.text(bare), bindingOf(bare), {&bare}};
}

ExpressionText joined(const ExpressionText& left, const QString& sign, const ExpressionText& right) {
    const Precedence binding = bindingOfSign(sign);
    ExpressionText code{bracketed(left, binding) + ' ' + sign + ' ' + bracketed(right, bindingRightOf(sign)), binding,
                        left.copied};
    code.copied.insert(code.copied.end(), right.copied.begin(), right.copied.end());
    return code;
}

ExpressionText negated(const ExpressionText& condition) {
    return {'!' + bracketed(condition, Precedence::Prefix), Precedence::Prefix, condition.copied};
}

Edit replacement(const FileIndex& file, const Node& expression, const ExpressionText& code) {
    const QString leftovers = leftoversOf(file, expression.range, code.copied);
    // Move the closing punctuation up with the code, so that no `;` is left on a line of its own.
    int end = expression.range.end;
    if (leftovers.contains('\n'))
        while (!endsLine(file, end) && QStringView(u");,{ ").contains(file.tree().source()[end]))
            ++end;
    const QString text =
        bracketed(code, bindingNeededAt(expression)) + file.text({expression.range.end, end}).trimmed();
    return withLeftovers(file, {expression.range.start, end}, text, leftovers);
}

Edit reduction(const FileIndex& file, const Node& expression, const Node& part) {
    return replacement(file, expression, codeAt(file, part));
}

Edit withSign(const FileIndex& file, const Node& expression, const QString& sign) {
    const Node& left = *expression.children.front();
    const Node& right = *expression.children.back();
    const Range old = file.tokenFrom(left.range.end);
    if (expression.kind != Kind::Binary)
        return {old, sign};
    const Precedence binding = bindingOfSign(sign);
    const Precedence needed = bindingNeededAt(expression);
    if (binding >= needed && bindingOf(left) >= binding && bindingOf(right) >= bindingRightOf(sign))
        return {old, sign};
    const QString text = bracketed({file.text(left), bindingOf(left)}, binding) +
                         file.text({left.range.end, old.start}) + sign + file.text({old.end, right.range.start}) +
                         bracketed({file.text(right), bindingOf(right)}, bindingRightOf(sign));
    return {expression.range, bracketed({text, binding}, needed)};
}

Edit renaming(const FileIndex& file, const Node& name, const QString& to) {
    return {file.tokensIn(name.range).back().range, to};
}

Edit removal(const FileIndex& file, const Node& statement) {
    Range range = statement.range;
    const QString leftovers = leftoversOf(file, range, {});
    if (statement.role != Role::Statement)
        return withLeftovers(file, range, "{}", leftovers);
    if (leftovers.isEmpty() ? endsLine(file, range.end) : leftovers.startsWith('\n'))
        while (file.tree().source()[range.start - 1] == ' ' || file.tree().source()[range.start - 1] == '\t')
            --range.start;
    return withLeftovers(file, range, {}, leftovers);
}

Edit withTokenSpacing(const FileIndex& file, Edit edit) {
    const QStringView source = file.tree().source();
    const QStringView rest = source.sliced(edit.range.end);
    const std::vector<Token> inserted = tokenize(edit.text);
    if (!inserted.empty() && inserted.back().range.end == edit.text.size() &&
        wouldGlue(textAt(edit.text, inserted.back().range), rest))
        edit.text += ' ';
    const Range before = file.tokensIn({0, edit.range.start}).back().range;
    if (before.end == edit.range.start && wouldGlue(textAt(source, before), edit.text.isEmpty() ? rest : edit.text))
        edit.text.prepend(' ');
    return edit;
}

bool keepsComments(const FileIndex& file, const Edit& edit) {
    return commentsOf(edit.text) == commentsOf(textAt(file.tree().source(), edit.range));
}

} // namespace duel
