#include "engine/referee/prover/real_bounds.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QTest>

#include <bit>
#include <cmath>

namespace duel::test {

/// The bounds are facts that the prover takes on trust, so they are held against the processor's own arithmetic.
class RealBoundsTest : public QObject {
    Q_OBJECT

    template <class Real>
    static Real awkward(QRandomGenerator& random) {
        using Limits = std::numeric_limits<Real>;
        const std::vector<Real> marks{0,
                                      1,
                                      0.25,
                                      20,
                                      Limits::max(),
                                      Limits::denorm_min(),
                                      Limits::infinity(),
                                      Limits::quiet_NaN(),
                                      Real(1e30),
                                      Real(random.generateDouble()),
                                      Real(std::ldexp(random.generateDouble(), random.bounded(-60, 60)))};
        const Real mark = marks[random.bounded(int(marks.size()))];
        const Real near =
            random.bounded(3) == 0 ? std::nextafter(mark, random.bounded(2) == 0 ? Limits::infinity() : Real(0)) : mark;
        return random.bounded(3) == 0 ? -near : near;
    }

    template <class Real>
    static void tryAll(proof::Sort sort) {
        QRandomGenerator random(1);
        proof::Terms terms;
        const auto termOf = [&](Real value) -> proof::Term {
            using Bits = std::conditional_t<sizeof(Real) == 4, quint32, quint64>;
            const z3::expr bits = terms.z3().bv_val(uint64_t{std::bit_cast<Bits>(value)}, 8 * sizeof(Real));
            return terms.wrap(Z3_mk_fpa_to_fp_bv(terms.z3(), bits, terms.sort(sort))).simplify();
        };
        for (int round = 0; round < 1000; ++round) {
            const auto holds = [&](const QString& op, Real left, Real right, Real result) {
                QVERIFY2(
                    proof::boundsOf(op, termOf(left), termOf(right), termOf(result), sort, terms).simplify().is_true(),
                    qPrintable(QString("%1 %2 %3").arg(left, 0, 'g', 17).arg(op).arg(right, 0, 'g', 17)));
            };
            const Real left = awkward<Real>(random);
            const Real right = awkward<Real>(random);
            QVERIFY(proof::boundsOfRoot(termOf(left), termOf(std::sqrt(left))).simplify().is_true());
            holds("-", left, right, left - right);
            holds("+", left, right, left + right);
            holds("*", left, right, left * right);
            holds("/", left, right, left / right);
            if (QTest::currentTestFailed())
                return;
        }
    }

private slots:
    void theyHoldOfDoubles() { tryAll<double>(proof::Sort::Double); }
    void theyHoldOfFloats() { tryAll<float>(proof::Sort::Float); }
};

DUEL_TEST(RealBoundsTest)

} // namespace duel::test

#include "real_bounds_test.moc"
