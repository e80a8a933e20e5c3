#include "engine/game/daily.h"

namespace duel {

Options dailyOptions(QDate day) {
    const int weekday = day.dayOfWeek();
    // A rematch adds 1 to the seed, which must not give another day's.
    return {.mode = weekday == Qt::Tuesday || weekday == Qt::Friday ? Mode::SoloAttack : Mode::SoloDefend,
            .rounds = 5,
            .seed = day.toString("yyyyMMdd").toUInt() * 100,
            .opponent = weekday >= Qt::Saturday ? Strength::Hard : Strength::Normal,
            .noHints = true};
}

QString dailyClass(QDate day, const QStringList& classes) {
    return classes.isEmpty() ? QString() : classes.at(day.toJulianDay() % classes.size());
}

QDate dayOfChallenge(const Options& options) {
    const QDate day = QDate::fromString(QString::number(options.seed / 100), "yyyyMMdd");
    return day.isValid() && options == dailyOptions(day) ? day : QDate();
}

} // namespace duel
