#pragma once

#include <QString>

namespace duel {

/// An element around HTML. The attributes are HTML too.
inline QString markup(const char* tag, const QString& inner, const QString& attributes = {}) {
    return '<' + (tag + (' ' + attributes)).trimmed() + '>' + inner + "</" + tag + '>';
}

/// An element around plain text, with a class if one is given. All text from users passes through here.
inline QString element(const char* tag, const QString& text, const QString& style = {}) {
    return markup(tag, text.toHtmlEscaped(), style.isEmpty() ? QString() : "class=\"" + style + '"');
}

/// A page that stands alone: a browser runs no script in it, and loads nothing for it.
inline QString standalonePage(const QString& title, const QString& styleSheet, const QString& body) {
    const QString head =
        R"(<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">)"
        R"(<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">)" +
        element("title", title) + markup("style", styleSheet);
    return "<!DOCTYPE html>\n" + markup("html", markup("head", head) + markup("body", body)) + '\n';
}

} // namespace duel
