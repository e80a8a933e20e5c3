#include "ui/board/reading_pane.h"

#include "engine/base/tr.h"
#include "ui/widgets/fields.h"

namespace duel {

void ReadingPane::read(const QString& title, QWidget* content, QWidget* tool) {
    stopReading();
    auto* card = new Card(title, content);
    if (tool)
        card->addTool(tool);
    QPushButton* close = named("stop-reading", makeIconButton(Tr::tr("Close"), "close"));
    card->addTool(onClick(close, [this] { stopReading(); }));
    setCurrentIndex(addWidget(card));
}

void ReadingPane::stopReading() {
    if (QWidget* card = widget(1)) {
        removeWidget(card);
        hideAndDelete(card);
    }
}

} // namespace duel
