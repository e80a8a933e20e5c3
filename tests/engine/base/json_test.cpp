#include "engine/base/json.h"
#include "engine/game/move.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QTest>

namespace duel::test {

class JsonTest : public QObject {
    Q_OBJECT

    template <typename Value>
    static QString errorOf(const QByteArray& json) {
        try {
            fromJson<Value>(QJsonDocument::fromJson('[' + json + ']').array().first());
            return {};
        } catch (const JsonError& error) {
            return error.message();
        }
    }

private slots:
    void nothingHasADefault() {
        QCOMPARE(errorOf<Range>(R"({"start":1,"end":2})"), "");
        QCOMPARE(errorOf<Range>(R"({"start":1})"), "The key \"end\" is missing.");
        QCOMPARE(errorOf<Range>(R"({"start":1,"end":2,"to":3})"), "The key \"to\" is unknown.");
        QCOMPARE(errorOf<QString>("null"), "The value has the wrong type.");
        QCOMPARE(errorOf<Side>(R"("judge")"), "\"judge\" is not one of: attacker, defender.");
        for (const char* number : {"1.5", "\"1\"", "null", "2147483648"})
            QVERIFY(errorOf<int>(number).startsWith("The value is no whole number"));
        QVERIFY(!(errorOf<std::variant<int, bool>>("[2,true]").isEmpty()));
    }

    void anErrorNamesItsPlace() {
        QCOMPARE(errorOf<std::vector<Problem>>(R"([{"line":1,"message":"","range":{"start":1}}])"),
                 "/0/range: The key \"end\" is missing.");
    }
};

DUEL_TEST(JsonTest)

} // namespace duel::test

#include "json_test.moc"
