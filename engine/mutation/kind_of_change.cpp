#include "engine/java/code_tokens.h"
#include "engine/mutation/mutation.h"
#include "engine/mutation/word_change.h"

#include <QRegularExpression>

namespace duel {
namespace {

/// A change's tokens with all numbers made alike, and likewise texts, names and arithmetic operators.
QString shapeOf(const SignificantTokens& before, const WordChange& change) {
    static const QRegularExpression arithmetic("^[-+*/%](?==?$)");
    QString text;
    for (int index = change.removed.start; index < change.removed.end; ++index)
        text.append(before.words[index]).append(' ');
    text += "@ " + change.added;
    QStringList shape;
    for (const Token& token : tokenize(text)) {
        QString word = textAt(text, token.range).toString();
        if (token.kind == TokenKind::Number)
            word = "0";
        else if (token.kind == TokenKind::Text)
            word.truncate(1);
        else if (token.kind == TokenKind::Word && !javaKeywords().contains(word))
            word = "name";
        shape << word.replace(arithmetic, "+");
    }
    return shape.join(' ');
}

/// The operator whose sentence is true of any change of that shape, wherever it is.
const Operator* operatorWithShape(const QString& shape) {
    static const std::map<QString, const char*> ids{{"0 @ 0", "number"},
                                                    {"\" @ \"", "string"},
                                                    {"' @ '", "character"},
                                                    {"+ @ +", "arithmetic"},
                                                    {"+= @ +=", "compound-assignment"},
                                                    {"+= @ =", "overwritten-total"},
                                                    {"@ + 0", "off-by-one"},
                                                    {"+ 0 @", "off-by-one"},
                                                    {"name @ name", "wrong-variable"},
                                                    {"< @ >", "negated-condition"},
                                                    {"> @ <", "negated-condition"},
                                                    {"@ !", "negated-condition"}};
    for (const Operator& op : operators())
        if (ids.contains(shape) && qstrcmp(op.id, ids.at(shape)) == 0)
            return &op;
    return nullptr;
}

} // namespace

const Operator* operatorBehind(const SyntaxTree& tree, const QString& mutantSource) {
    const SignificantTokens gist(tree.source());
    const WordChange wanted = wordChangeOf(gist, {tree.root().range, mutantSource});
    const QString shape = shapeOf(gist, wanted);
    const Operator* alike = nullptr;
    for (const Mutation& mutation : mutationsOf(tree)) {
        const WordChange change = wordChangeOf(gist, mutation.edit);
        if (change == wanted)
            return mutation.op;
        if (!alike && change.removed == wanted.removed && shapeOf(gist, change) == shape)
            alike = mutation.op;
    }
    return alike ? alike : operatorWithShape(shape);
}

} // namespace duel
