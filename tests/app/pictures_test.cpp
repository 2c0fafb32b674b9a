#include "app/window_driver.h"
#include "formats/files.h"
#include "gui/transfer/film.h"

#include <QCheckBox>
#include <QImageReader>
#include <QSvgRenderer>
#include <QXmlStreamReader>

namespace tiltbox::test {

class PicturesTest : public QObject {
    Q_OBJECT

    /// The share of pixels that differ by more than a GIF's palette explains.
    static double difference(const QImage& first, const QImage& second) {
        if (first.size() != second.size())
            return 1;
        int differing = 0;
        for (int y = 0; y < first.height(); y += 2) {
            for (int x = 0; x < first.width(); x += 2) {
                const QRgb one = first.pixel(x, y);
                const QRgb other = second.pixel(x, y);
                differing += std::abs(qRed(one) - qRed(other)) + std::abs(qGreen(one) - qGreen(other)) +
                                         std::abs(qBlue(one) - qBlue(other)) >
                                     60
                                 ? 1
                                 : 0;
            }
        }
        return 4.0 * differing / (first.width() * first.height());
    }

    static QStringList textsIn(const QString& svg) {
        QXmlStreamReader xml(readFile(svg));
        QStringList texts;
        while (!xml.atEnd())
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"text")
                texts << xml.readElementText();
        texts.removeAll(QString());
        return xml.hasError() ? QStringList() : texts;
    }

private slots:
    void gifFramesMatchPlayback() {
        WindowDriver app(marbleBoard("####### #O.RB.# ###.#.# #.....# #######"));
        app.settle();
        app.exportPicture("The solution as a GIF", app.path("solution"));

        const gui::Film film{*app.workspace().solver.current()};
        QVERIFY(film.stepCount() >= 3);
        QImageReader gif(app.path("solution.gif"));
        QCOMPARE(gif.imageCount(), film.frameMoments().size());
        QImage previous;
        for (const double moment : film.frameMoments()) {
            const QImage frame = gif.read();
            if (moment != std::floor(moment))
                continue;
            gui::Timeline& timeline = app.timeline();
            if (moment == 0) {
                app.press("Right");
                continue;
            }
            QTRY_COMPARE(timeline.time(), moment);
            const QImage played = gui::renderImage(app.window().tab().picture(), 1);
            QVERIFY2(difference(frame, played) < 0.0005, qPrintable(QString::number(moment)));
            QVERIFY(difference(std::exchange(previous, frame), played) > 0.005);
            app.press("Right");
        }
    }

    void pictureTakenDuringAMoveShowsItsEnd() {
        WindowDriver app(marbleBoard("####### #O.RB.# ###.#.# #.....# #######"));
        app.settle();
        gui::Timeline& timeline = app.timeline();
        timeline.setSpeed(0.25);
        timeline.seek(1);
        app.exportPicture("As in the window", app.path("during.png"));
        QTRY_COMPARE(timeline.time(), 1);
        app.exportPicture("As in the window", app.path("after.png"));
        QCOMPARE(QImage(app.path("during.png")), QImage(app.path("after.png")));
    }

    void animationOfTheSearchIsOfTheHeatmapsFromAnyTab() {
        WindowDriver app(marbleBoard("####### #O.RB.# ###.#.# #.....# #######"));
        app.settle();
        app.exportPicture("The search as a GIF", app.path("design"));
        app.press("Ctrl+2");
        app.exportPicture("The search as a GIF", app.path("search"));
        QCOMPARE(QImageReader(app.path("search.gif")).imageCount(), 4);
        QVERIFY(readFile(app.path("design.gif")) == readFile(app.path("search.gif")));
    }

    void titleStaysTextInLabelsAndSvg() {
        const QString title = "<b>&\"%1";
        WindowDriver app(boxBoard("SB.T"));
        app.document().editDetails(0, {title + QChar(1), {}, {}}, "Rename");
        app.settle();
        app.press("Ctrl+2");
        app.settle();
        app.onDialog([](QDialog& dialog) { dialog.accept(); });
        app.chooseFile(app.path("view.svg"));
        app.press("Ctrl+P");
        const QStringList texts = textsIn(app.path("view.svg"));
        QVERIFY(texts.contains(title) && texts.contains("Where the box can be, in pushes"));
        QVERIFY(QSvgRenderer(app.path("view.svg")).isValid());

        app.press("F11");
        QCOMPARE(app.label("slideTitle"), title);
        for (const QLabel* label : app.window().findChildren<QLabel*>())
            QCOMPARE(label->textFormat(), Qt::PlainText);
    }

    void everyBoardIsExportedAsAStripWithoutItsAnswer() {
        WindowDriver app;
        app.document().reset(
            {.levels = {{boxBoard("..... SB... ..... ...T.")}, {boxBoard("S")}, {marbleBoard("R.. ..O")}}});
        app.settle();
        app.onDialog([](QDialog& dialog) {
            dialog.findChild<QCheckBox*>("answer")->setChecked(false);
            dialog.findChild<QComboBox*>("subject")->setCurrentText("The solution as a strip");
            dialog.findChild<QComboBox*>("boards")->setCurrentIndex(1);
            dialog.accept();
        });
        app.chooseFile(app.path("pack.svg"));
        app.answer("OK");
        app.press("Ctrl+P");
        QVERIFY(app.lastMessage.contains("Board 2: the board needs a box"));
        QCOMPARE(textsIn(app.path("pack-1.svg")).join(u' '), "Start 1 ×2 2 ×2 Board 1");
        QCOMPARE(textsIn(app.path("pack-2.svg")).join(u' '), "Start 1 2 Board 3");
    }

    void stripOfAVeryLongSolutionEndsAndSaysSo() {
        const Board board =
            marbleBoard("R" + QString(60, u'.') + (' ' + QString(61, u'.')).repeated(59) + " .O" + QString(59, u'.'));
        Path path;
        for (int move = 0; move < 500; ++move)
            path.push_back({move % 2 == 0 ? Direction::Right : Direction::Left});
        const gui::Picture picture{.panes = {{{gui::sceneOf(board)}}},
                                   .strip = std::make_shared<const gui::Route>(PlayedPath(board, path))};
        QVERIFY(gui::renderImage(picture, 1).height() < 6100);
        QVERIFY(gui::renderSvg(picture).contains("…+4"));
    }

    void presentingShowsAllTheNotesAndAtFirstTheKeys() {
        const QString notes = QString("A long question. ").repeated(30) + "\n<b>Why?";
        WindowDriver app(boxBoard("SB.T"));
        app.document().editDetails(0, {.notes = notes}, "Notes");
        app.press("F11");
        QCOMPARE(app.label("slideNotes"), notes);
        QVERIFY(app.label("slideKeys").contains("Esc: leave"));
        app.press("Esc F11");
        QCOMPARE(app.label("slideKeys"), "");
    }

    void worksheetAndPageAreExportedFromTheMenu() {
        WindowDriver app;
        for (const auto& [action, name, mark] :
             {std::tuple{"exportWorksheet", "a.pdf", "%PDF"}, {"exportPage", "a.html", "<!DOCTYPE"}}) {
            app.onDialog([](QDialog& dialog) { dialog.accept(); });
            app.chooseFile(app.path(name));
            app.trigger(action);
            QVERIFY(readFile(app.path(name)).startsWith(mark));
        }
        QVERIFY(!readFile(app.path("a.html")).contains("\"solution\":"));
    }

    void styleSheetCanLoadItsArrows() {
        QVERIFY2(!QImage(":/icons/chevron-down.svg").isNull(), "Qt's SVG image plugin is not installed");
    }

    void copiesThePicture() {
        WindowDriver app;
        app.press("Ctrl+Shift+P");
        QVERIFY(QApplication::clipboard()->image().width() > 1000);
        app.onDialog([](QDialog& dialog) { dialog.findChild<QPushButton*>("copySvg")->click(); });
        app.press("Ctrl+P");
        QVERIFY(QApplication::clipboard()->text().contains("16 tilts</text>"));
    }

    void heatNeverLooksLikeAWallEvenInGreyscale() {
        for (const gui::ThemeChoice choice : {gui::ThemeChoice::Dark, gui::ThemeChoice::Light}) {
            gui::applyTheme(choice);
            for (const gui::HeatCell::Kind kind :
                 {gui::HeatCell::Frontier, gui::HeatCell::Count, gui::HeatCell::Depth}) {
                int previous = 256;
                for (const std::uint8_t level : {0, 85, 170, 255}) {
                    const int grey = qGray(gui::fillOf({.kind = kind, .level = level}, gui::theme()).rgb());
                    QVERIFY(grey < std::exchange(previous, grey) - 15);
                    QVERIFY(grey > qGray(gui::theme().wall.rgb()) + 30);
                }
            }
        }
    }

    void countsAreWarmAndDepthsAreCool() {
        for (const std::uint8_t level : {0, 128, 255}) {
            const QColor count = gui::fillOf({.kind = gui::HeatCell::Count, .level = level}, gui::lightTheme());
            const QColor depth = gui::fillOf({.kind = gui::HeatCell::Depth, .level = level}, gui::lightTheme());
            QVERIFY(count.red() > count.blue() && depth.red() < depth.blue());
        }
    }
};

TILTBOX_TEST(PicturesTest);

} // namespace tiltbox::test

#include "pictures_test.moc"
