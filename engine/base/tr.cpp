#include "engine/base/tr.h"

#include <QTranslator>

namespace duel {
namespace {

class EnglishPlurals : public QTranslator {
public:
    using QTranslator::QTranslator;

    bool isEmpty() const override { return false; }

    QString translate(const char* /*context*/, const char* text, const char* /*comment*/, int n) const override {
        return n < 0 ? QString() : QString::fromUtf8(text).replace("(s)", n == 1 ? "" : "s");
    }
};

} // namespace

void installTranslations() {
    QCoreApplication::installTranslator(new EnglishPlurals(QCoreApplication::instance()));
}

} // namespace duel
