#include "app/clipping.h"
#include "app/window_driver.h"
#include "formats/files.h"
#include "gui/base/widgets.h"

#include <QProcess>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace tiltbox::test {

class LanguageTest : public QObject {
    Q_OBJECT

    static QStringList placeholdersIn(const QString& text) {
        QStringList found;
        for (const QRegularExpressionMatch& match : QRegularExpression("%[1-9]").globalMatch(text))
            found << match.captured();
        found.sort();
        return found;
    }

    /// Texts with English words and no Korean, and controls with no name.
    static QStringList faultsIn(const QWidget& root) {
        QStringList texts;
        for (const QWidget* widget : root.findChildren<QWidget*>()) {
            for (const char* property : {"toolTip", "accessibleName", "placeholderText", "title"})
                texts << widget->property(property).toString();
            if (qobject_cast<const QLabel*>(widget) || qobject_cast<const QAbstractButton*>(widget))
                texts << widget->property("text").toString();
            const bool isOwnControl = !widget->objectName().isEmpty() && !widget->objectName().startsWith("qt_") &&
                                      widget->focusPolicy() != Qt::NoFocus;
            if (isOwnControl && widget->accessibleName().isEmpty() && !qobject_cast<const QAbstractButton*>(widget))
                texts << "unnamed " + widget->objectName();
        }
        for (const QAction* action : root.actions())
            texts << action->text();
        texts.removeIf([](const QString& text) {
            return text.startsWith("English") || text.contains(QRegularExpression("[가-힣]")) ||
                   !text.contains(QRegularExpression("[a-z]{3}"));
        });
        return texts;
    }

private slots:
    void everyStringHasItsKorean() {
        if (QString(TILTBOX_LUPDATE).isEmpty())
            QSKIP("lupdate was not built for this system");
        const QTemporaryDir folder;
        const QString copy = folder.filePath("tiltbox_ko.ts");
        writeFile(copy, readFile(TILTBOX_SOURCE_FOLDER "/resources/translations/tiltbox_ko.ts"));
        const QString core = TILTBOX_SOURCE_FOLDER "/core";
        const QString app = TILTBOX_SOURCE_FOLDER "/app";
        QCOMPARE(QProcess::execute(TILTBOX_LUPDATE, {"-silent", "-I", core, "-I", app, core, app, "-ts", copy}), 0);
        QXmlStreamReader xml(readFile(copy));
        QString source;
        int count = 0;
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"source") {
                source = xml.readElementText();
            } else if (xml.isStartElement() && xml.name() == u"translation") {
                QVERIFY2(!xml.attributes().hasAttribute("type"), qPrintable("untranslated or unused: " + source));
                const QString korean = xml.readElementText();
                QVERIFY2(!korean.isEmpty() && placeholdersIn(korean) == placeholdersIn(source), qPrintable(source));
                ++count;
            }
        }
        QVERIFY(count > 400);
    }

    void switchingTranslatesTheWholeWindowAndKeepsTheWork() {
        WindowDriver app(boxBoard("SB..T"));
        app.click({0, 4}, Qt::RightButton);
        app.trigger("language-ko");
        QTRY_COMPARE(app.label("standing"), "보드에 목표 지점이 필요합니다");
        QStringList faults;
        app.press("Ctrl+Z");
        app.settle();
        for (const char* action : {"new", "resize", "editNotes", "generate", "makeHarder", "limits", "checkOutput",
                                   "ownProblem", "exportPackage", "exportText", "exportPicture"}) {
            app.onDialog([&faults](QDialog& dialog) {
                QTest::qWait(20);
                faults += faultsIn(dialog) + clippedIn(dialog);
                dialog.reject();
            });
            app.trigger(action);
        }
        for (const char* action : {"code", "grade", "shortcuts", "playTest", "search", "graph", "lineByLine"}) {
            app.trigger(action);
            QTest::qWait(20);
            faults += faultsIn(app.window());
        }
        QCOMPARE(faults.join(" | "), "");
    }

    void koreanSpellsOutTheFirstOfASeries() {
        WindowDriver app(boxBoard("SB.T"));
        app.trigger("language-ko");
        QTRY_COMPARE(describe(makeProblem(ProblemCode::MoveBlocked, 1, "n")), "첫 번째 이동(n)은 막혀 있습니다");
        QCOMPARE(describe(makeProblem(ProblemCode::MoveBlocked, 11, "n")), "11번째 이동(n)은 막혀 있습니다");
    }
};

TILTBOX_TEST(LanguageTest);

} // namespace tiltbox::test

#include "language_test.moc"
