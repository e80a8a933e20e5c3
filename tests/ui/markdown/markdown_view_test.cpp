#include "tests/support/suite.h"
#include "ui/markdown/markdown_view.h"

#include <QBuffer>
#include <QDesktopServices>
#include <QMenu>
#include <QTemporaryDir>
#include <QTest>
#include <QTextBlock>

namespace duel::test {
namespace {

const QColor telltale(255, 0, 255);

QByteArray telltalePicture(QSize size = {40, 40}) {
    QImage image(size, QImage::Format_RGB32);
    image.fill(telltale);
    QBuffer buffer;
    image.save(&buffer, "png");
    return buffer.data();
}

int telltalePixels(MarkdownView& view) {
    view.resize(400, 300);
    view.show();
    const QImage shown = view.grab().toImage();
    int count = 0;
    for (int y = 0; y < shown.height(); ++y)
        for (int x = 0; x < shown.width(); ++x)
            count += shown.pixelColor(x, y) == telltale ? 1 : 0;
    return count;
}

void clickFirstWord(MarkdownView& view) {
    view.show();
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {},
                      view.cursorRect(QTextCursor(view.document())).center() + QPoint(12, 0));
}

} // namespace

class MarkdownViewTest : public QObject {
    Q_OBJECT

public slots:
    void noteOpened(const QUrl& address) { opened_ << address; }

private slots:
    void itsOwnPicturesAreShownAndFit() {
        MarkdownView view("Text");
        view.display({"Task", "![a](./images/a%20b.png)"}, {{"images/a b.png", telltalePicture()}});
        QCOMPARE(telltalePixels(view), 40 * 40);
        view.display({"![a](images/a.png)"}, {{"images/a.png", telltalePicture({2000, 100})}});
        QVERIFY(telltalePixels(view) > 0);
        QVERIFY(view.document()->size().width() <= view.width());
    }

    void noOtherPictureIsLoaded_data() {
        QTest::addColumn<QString>("markdown");
        for (const char* text :
             {"![a](%1)", "![a](file://%1)", "![](%1)", "![a](images/../../../../../..%1)", "![a][r]\n\n[r]: %1",
              "[![a](%1)](https://example.invalid)", "<img src='%1'>", "<div>\n<img src='%1'>\n</div>",
              "<table background='%1'><tr><td>a</td></tr></table>", "&lt;img src='%1'&gt;",
              "| a |\n|---|\n| ![a](%1) |", "![a](data:image/png;base64,%2)", "![a](picture:1) %1"})
            QTest::newRow(text) << QString(text);
    }

    void noOtherPictureIsLoaded() {
        QFETCH(QString, markdown);
        const QTemporaryDir folder;
        const QString path = folder.filePath("secret.png");
        QVERIFY(QImage::fromData(telltalePicture()).save(path));
        markdown.replace("%1", path).replace("%2", telltalePicture().toBase64());
        MarkdownView view("Text");
        view.display({markdown, markdown});
        QCOMPARE(telltalePixels(view), 0);
        QVERIFY(!view.toPlainText().contains(QChar::ObjectReplacementCharacter));
    }

    void htmlStaysText() {
        MarkdownView view("Text");
        view.display({"A List<String> and <b>this</b>.\n\n```\nopen", "#### Hint 1\n\nThe hint."});
        QVERIFY(view.toPlainText().startsWith("A List<String> and <b>this</b>."));
        QCOMPARE(view.document()->lastBlock().previous().blockFormat().headingLevel(), 4);
    }

    void aLongTextComesInChunksAndWhole_data() {
        QTest::addColumn<QString>("markdown");
        QTest::addColumn<int>("words");
        QTest::newRow("one paragraph") << QString("word ").repeated(30'000) << 30'000;
        QTest::newRow("paragraphs") << QString("A **word**.\n\n").repeated(3000) << 3000;
        QTest::newRow("list") << QString("- word\n").repeated(3000) << 3000;
        QTest::newRow("code") << "```\n" + QString("word\n").repeated(5000) + "```" << 5000;
        QTest::newRow("table") << "|a|b|\n|-|-|\n" + QString("|word|word|\n").repeated(1500) << 3000;
        QTest::newRow("deep") << QString("> ").repeated(20'000) + "word" << 1;
    }

    void aLongTextComesInChunksAndWhole() {
        QFETCH(QString, markdown);
        QFETCH(int, words);
        MarkdownView view("Text");
        view.show();
        view.display({markdown, "The hint."});
        QVERIFY(!view.isComplete());
        QTRY_VERIFY_WITH_TIMEOUT(view.isComplete(), 30'000);
        QCOMPARE(view.toPlainText().count("word"), words);
        QVERIFY(view.toPlainText().endsWith("The hint."));
    }

    void aLinkOpensOnlyFromAMenuThatShowsIt() {
        for (const char* scheme : {"https", "file"})
            QDesktopServices::setUrlHandler(scheme, this, "noteOpened");
        const auto unset = qScopeGuard([] {
            for (const char* scheme : {"https", "file"})
                QDesktopServices::unsetUrlHandler(scheme);
        });
        MarkdownView view("Text");
        view.display({"[harmless words](file:///nowhere/secret)"});
        clickFirstWord(view);
        QVERIFY(!view.findChild<QMenu*>());

        view.display({"[harmless words](https://school.invalid@example.invalid/a \"<img src=x>\")"});
        clickFirstWord(view);
        QVERIFY(opened_.isEmpty());
        QCOMPARE(view.document()->begin().begin().fragment().charFormat().toolTip(), QString());
        const auto* menu = view.findChild<QMenu*>();
        QVERIFY(menu);
        QCOMPARE(menu->actions().front()->text(), "Open https://example.invalid/a in the browser");
        menu->actions().front()->trigger();
        QCOMPARE(opened_, {QUrl("https://example.invalid/a")});
    }

private:
    QList<QUrl> opened_;
};

DUEL_TEST(MarkdownViewTest)

} // namespace duel::test

#include "markdown_view_test.moc"
