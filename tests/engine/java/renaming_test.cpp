#include "engine/java/renaming.h"
#include "tests/support/suite.h"

#include <QTest>

namespace duel {

class RenamingTest : public QObject {
    Q_OBJECT

private slots:
    void appendsTheSuffix_data() {
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const char* expected) { QTest::newRow(name) << QString(expected); };
        row("uses", "class A_7 { A_7() {} A_7 a = new A_7(); Object o = A_7.class; Runnable r = A_7::new; }");
        row("every kind", "enum E_7 {} record R_7(E_7 e) {} interface I_7 {} @interface N_7 {} @N_7 class C_7 {}");
        row("nested types", "class A_7 { class B {} B b; }");
        row("strings and comments", "/* class B */ class\n// A\nA_7 { String s = \"A }\"; } class C_7 {}");
        row("a class called Test", "class Test_7 { @org.junit.Test void a() {} @Test void b() { new Test_7(); } }");
        row("annotation arguments", "@RunWith(JUnit4.class) @X({B.class}) public class A_7 { B b; }");
        row("own package", "package a.b; import static a.b.T_7.X; class T_7 { a.b.T_7 t; b.T u; z.a.b.T v; }");
        row("longer names", "class A_7 { AA aA; }");
        row("accents", "class Größe_7 { String s = \"😀\"; Größe_7 g; }");
        row("no type", "} class");
    }

    void appendsTheSuffix() {
        QFETCH(QString, expected);
        QCOMPARE(withTypesRenamed(QString(expected).remove("_7"), "_7"), expected);
    }

    void thePublicTypeComesFirst() {
        QCOMPARE(topLevelTypes("class A { public class N {} } public final class B {} enum C {}"),
                 QStringList({"B", "A", "C"}));
    }
};

DUEL_TEST(RenamingTest)

} // namespace duel

#include "renaming_test.moc"
