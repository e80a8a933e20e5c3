#pragma once

#include <QImage>
#include <QWidget>

namespace duel {

/// A text as a QR code, black on white in any scheme, and as large as there is room for.
class QrCode : public QWidget {
public:
    explicit QrCode(const QString& text);

    /// One pixel for each of its squares, with the blank margin.
    const QImage& image() const { return image_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QImage image_;
};

} // namespace duel
