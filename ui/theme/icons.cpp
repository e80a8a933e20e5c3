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
    ColouringEngine(QString path, const QColor& colour) : path_(std::move(path)), colour_(colour) {}

    QIconEngine* clone() const override { return new ColouringEngine(path_, colour_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QColor colour = mode == QIcon::Disabled ? theme().outline : inScheme(colour_);
        if (std::exchange(loadedIn_, colour) != colour) {
            QFile file(path_);
            file.open(QIODevice::ReadOnly);
            renderer_.emplace(file.readAll().replace("currentColor", colour.name().toLatin1()));
        }
        renderer_->render(painter, rect);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap pixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paint(&painter, pixmap.rect(), mode, state);
        return pixmap;
    }

private:
    QString path_;
    QColor colour_;
    QColor loadedIn_;
    std::optional<QSvgRenderer> renderer_;
};

} // namespace

QIcon colouredIcon(const QString& name, const QColor& colour) {
    return QIcon(new ColouringEngine(":/icons/" + name + ".svg", colour));
}

QIcon applicationIcon() {
    return QIcon(":/mutant-duel.svg");
}

} // namespace duel
