#pragma once

#include <QStackedWidget>

namespace duel {

/// A part of the board on which a diff or a test can be laid, to be read while the editor stays in use.
class ReadingPane : public QStackedWidget {
public:
    /// What it shows while nothing is being read.
    explicit ReadingPane(QWidget* usual) { addWidget(usual); }

    /// Takes the place of what was being read. The tool, if any, goes beside the title.
    void read(const QString& title, QWidget* content, QWidget* tool = nullptr);
    void stopReading();
};

} // namespace duel
