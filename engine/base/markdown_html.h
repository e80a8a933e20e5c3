#pragma once

#include <QStringList>

#include <functional>
#include <stop_token>

namespace duel {

/// The source of the `<img>` for a path that a text names, or nothing if that picture is not shown.
using PictureSource = std::function<QString(const QString& path)>;

/// Untrusted Markdown as HTML for Qt's rich text or a browser, in chunks that are each whole and quick to lay out. HTML
/// in it stays text, and only web addresses become links. A text that would take long to lay out, for its nesting or
/// the width of a table, comes as plain text. Any thread may call it.
QStringList htmlChunksOf(const QString& markdown, const PictureSource& pictures, const std::stop_token& stop = {});

} // namespace duel
