#include "engine/base/text.h"
#include "tests/support/suite.h"
#include "tests/support/test_folder.h"

#include <QTest>

namespace duel::test {

class TextTest : public QObject {
    Q_OBJECT

private slots:
    void readsAndWritesTheseBytes_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("text");
        QTest::newRow("empty") << QByteArray() << "";
        QTest::newRow("UTF-8 with a mark") << QByteArray("\xEF\xBB\xBF\xE2\x82\xAC\r\n") << "€\n";
        QTest::newRow("UTF-8 with control characters") << QByteArray("\x01ü\x1b") << "\x01ü\x1b";
        QTest::newRow("Windows-1252") << QByteArray("\x93\x80\x85\x94\r\n") << "“€…”\n";
        QTest::newRow("UTF-16LE") << QByteArray("\xFF\xFE\xAC\x20\x3D\xD8\x00\xDE", 8) << "€😀";
        QTest::newRow("UTF-16BE") << QByteArray("\xFE\xFF\x20\xAC\0\r\0\n", 8) << "€\n";
    }

    void readsAndWritesTheseBytes() {
        QFETCH(QByteArray, bytes);
        const DecodedText decoded = decodeText(bytes);
        QTEST(decoded.orThrow("file"), "text");
        QCOMPARE(encodeText(decoded.text, decoded.format), bytes);
    }

    void oneSpecialCharacterIsEnough() {
        const QString code = "/** Returns the sum of the items in the cart. */\nclass Cart {\n    int sum;\n}\n";
        const std::vector<TextFormat> formats{{"UTF-8"},    {"windows-1252"},   {"UTF-16LE"},
                                              {"UTF-16BE"}, {"UTF-16LE", true}, {"UTF-16BE", true}};
        for (const QString words :
             {"Töte", "René", "Zoë Ng\n", "Núñez", "5 € each", "“so far”", "it’s", "20 °C", "Größe"})
            for (const QString& text : {words, QString(code + "// " + words), QString("// " + words + '\n' + code)})
                for (const TextFormat& format : formats)
                    QCOMPARE(decodeText(encodeText(text, format)).orThrow(format.encoding), text);
    }

    void aDeclaredEncodingWins() {
        QCOMPARE(decodeText("ü", "ISO-8859-1").orThrow("A"), "Ã¼");
        QCOMPARE(decodeText("\xA4", "ISO-8859-15").orThrow("A"), "€");
        DUEL_VERIFY_REFUSED(decodeText("a\n\xFC\n", "UTF-8").orThrow("A"), "A: Line 2: The file is not text in UTF-8,");
        DUEL_VERIFY_REFUSED(decodeText("a", "no-such"), "\"no-such\" is not the name of an encoding");
    }

    void otherBytesAreRefused_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("a class file") << QByteArray::fromHex("cafebabe0000003d000d0a000200030700040c00050006");
        QTest::newRow("a picture") << QByteArray::fromHex("89504e470d0a1a0a0000000d49484452");
        QTest::newRow("a zip") << QByteArray::fromHex("504b0304140008080800");
        QTest::newRow("zeros") << QByteArray(100, '\0');
        QTest::newRow("UTF-16 cut short") << QByteArray::fromHex("fffe6100620063");
        QTest::newRow("half a surrogate pair") << QByteArray::fromHex("fffe61003dd86200");
        QTest::newRow("UTF-8 with a stray byte") << QByteArray("ü").repeated(20) + "\xFC.";
    }

    void otherBytesAreRefused() {
        QFETCH(QByteArray, bytes);
        DUEL_VERIFY_REFUSED(decodeText(bytes).orThrow("A"), "The file is not text in UTF-8, UTF-16 or Windows-1252.");
    }
};

DUEL_TEST(TextTest)

} // namespace duel::test

#include "text_test.moc"
