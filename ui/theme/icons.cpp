#include "ui/theme/icons.h"

#include "ui/theme/theme.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QSvgRenderer>

namespace duel {
namespace {

/// Draws an SVG with a chosen `currentColor`, which Qt's own engine cannot do.
class ColouringEngine : public QIconEngine {
public:
    ColouringEngine(const QString& path, const QColor& colour) : colour_(colour) {
        QFile file(path);
        file.open(QIODevice::ReadOnly);
        svg_ = file.readAll();
    }

    QIconEngine* clone() const override { return new ColouringEngine(*this); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QColor colour = mode == QIcon::Disabled ? theme().outline : inScheme(colour_);
        QSvgRenderer(QByteArray(svg_).replace("currentColor", colour.name().toLatin1())).render(painter, rect);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap pixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paint(&painter, pixmap.rect(), mode, state);
        return pixmap;
    }

private:
    QByteArray svg_;
    QColor colour_;
};

} // namespace

QIcon colouredIcon(const QString& name, const QColor& colour) {
    return QIcon(new ColouringEngine(":/icons/" + name + ".svg", colour));
}

QIcon applicationIcon() {
    return QIcon(":/mutant-duel.svg");
}

} // namespace duel
