#include "ui/room/teacher/qr_code.h"

#include "engine/base/tr.h"

#include <QPainter>
#include <qrencode.h>

#include <memory>

namespace duel {

QrCode::QrCode(const QString& text) {
    constexpr int margin = 4;
    setAccessibleName(Tr::tr("The link as a QR code"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumSize(90, 90);
    const std::unique_ptr<QRcode, decltype(&QRcode_free)> code(
        QRcode_encodeString8bit(text.toUtf8().constData(), 0, QR_ECLEVEL_M), QRcode_free);
    if (!code)
        return;
    image_ = QImage(code->width + 2 * margin, code->width + 2 * margin, QImage::Format_RGB32);
    image_.fill(Qt::white);
    for (int square = 0; square < code->width * code->width; ++square)
        if ((code->data[square] & 1) != 0)
            image_.setPixelColor(margin + square % code->width, margin + square / code->width, Qt::black);
}

void QrCode::paintEvent(QPaintEvent* /*event*/) {
    const int squares = std::max(image_.width(), 1);
    const int side = std::min(width(), height()) / squares * squares;
    QPainter(this).drawImage(QRect((width() - side) / 2, (height() - side) / 2, side, side), image_);
}

} // namespace duel
