#include "ui/settings/settings.h"
#include "ui/widgets/widgets.h"

namespace duel {
namespace {

class RememberingSplitter : public QSplitter {
public:
    explicit RememberingSplitter(Qt::Orientation orientation) : QSplitter(orientation) {
        connect(this, &QSplitter::splitterMoved, this, [this] {
            if (Settings* kept = settings(); kept && !sizes().contains(0))
                kept->setSplitterSizes(objectName(), sizes());
        });
    }

    void share(QList<int> shares) {
        for (int& each : shares)
            each *= 100; // Sizes above every minimum are scaled down in proportion.
        setSizes(shares);
    }

protected:
    void showEvent(QShowEvent* event) override {
        if (const Settings* kept = settings(); kept && kept->splitterSizes(objectName()).size() == count())
            share(kept->splitterSizes(objectName()));
        QSplitter::showEvent(event);
    }

private:
    Settings* settings() const { return objectName().isEmpty() ? nullptr : Settings::of(this); }
};

} // namespace

QSplitter* makeSplitter(Qt::Orientation orientation, std::initializer_list<std::pair<QWidget*, int>> shares,
                        const QString& name) {
    auto* splitter = new RememberingSplitter(orientation);
    splitter->setObjectName(name);
    splitter->setChildrenCollapsible(false);
    splitter->setHandleWidth(8);
    QList<int> sizes;
    for (const auto& [widget, share] : shares) {
        splitter->addWidget(widget);
        sizes << share;
    }
    splitter->share(sizes);
    return splitter;
}

} // namespace duel
